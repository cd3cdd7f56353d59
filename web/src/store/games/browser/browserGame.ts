import { signal, type Signal } from '@preact/signals';
import type { GameCommand, Input } from '../../../wire';
import { toRefusal, type Refusal } from '../../../wire/refusal';
import { think, warmUp } from '../../../workers';
import type { Connection, FullGame, LiveGame } from '../gameStore';
import { gameChanges, type GameChange, type GameHost } from './gameHost';
import { toSaved } from './gameRow';
import { inOneTab } from './inOneTab';
import { PlayingTime } from './playingTime';

const TICK_MILLIS = 250;
const RETRY_MILLIS = 3000;

const gameIdOf = ({ ruleset }: FullGame) => ruleset.replace(/:.*/, '');

const isComputerToMove = ({ status, toAct, players }: FullGame) =>
  status === 'playing' && toAct !== null && Boolean(players[toAct]?.level);

/** A game that this browser hosts. While it is open, its clocks run and its computer replies. */
export class BrowserGame implements LiveGame {
  readonly page: Signal<FullGame>;
  readonly connection = signal<Connection>('live');
  readonly present = signal(undefined);
  readonly failure = signal<Refusal | undefined>(undefined);
  private readonly time: PlayingTime;
  private readonly lifetime = new AbortController();
  /** The playing time at which the clock in `page` was read. */
  private readAt: number | undefined;
  private thinking: AbortController | undefined;
  private refreshing = 0;
  /** Whether the player's last command could not be stored. */
  private unsaved = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: GameHost,
    page: FullGame,
  ) {
    this.page = signal(page);
    this.time = new PlayingTime(page.id);
    const { signal: closed } = this.lifetime;
    const ticker = setInterval(() => this.tick(), TICK_MILLIS);
    closed.addEventListener('abort', () => clearInterval(ticker));
    closed.addEventListener(
      'abort',
      gameChanges.subscribe((change) => this.heard(change)),
    );
    // A tab that was suspended, or kept for Back, has heard nothing of the others.
    document.addEventListener('visibilitychange', () => (document.hidden ? this.tick() : this.refresh()), {
      signal: closed,
    });
    if (page.opponent === 'computer' && page.status === 'playing') warmUp(gameIdOf(page));
    this.refresh();
  }

  elapsed(): number {
    return this.readAt === undefined ? 0 : this.time.millis - this.readAt;
  }

  async send(command: Input<GameCommand>): Promise<void> {
    try {
      await this.advance(command);
    } catch (error) {
      this.unsaved ||= toRefusal(error).code.startsWith('storage-');
      throw error;
    }
  }

  close(): void {
    this.lifetime.abort();
    this.thinking?.abort();
    clearTimeout(this.retry);
    this.time.tick(false);
  }

  private heard({ id, version }: GameChange) {
    const shown = this.page.peek();
    const deleted = version === null && (id === shown.id || id === shown.rematch);
    if (deleted || (id === shown.id && version !== shown.version)) this.refresh();
  }

  private refresh() {
    this.refreshing++;
    this.advance()
      .catch((error: unknown) => this.failed(error))
      .finally(() => this.refreshing--);
  }

  private async advance(command?: Input<GameCommand>) {
    const { page, uptime } = await this.host.advance(this.page.peek().id, this.time, command);
    const shown = this.page.peek();
    if (this.lifetime.signal.aborted || page.version < shown.version) return;
    if (page.version > shown.version) {
      this.thinking?.abort();
      this.thinking = undefined;
      this.unsaved = false;
    }
    if (page.version > shown.version || page.rematch !== shown.rematch || this.readAt === undefined) {
      this.readAt = uptime;
      this.page.value = page;
    }
    if (page.version > shown.version || !isComputerToMove(page)) this.failure.value = undefined;
    this.tick();
    if (isComputerToMove(page) && !this.thinking) this.reply(page);
  }

  private tick() {
    const { clock } = this.page.peek();
    const running = clock?.running;
    // The clock also stands while the game is held up by something that is no player's doing.
    this.time.tick(Boolean(running) && !document.hidden && !this.failure.peek() && !this.unsaved);
    if (!running || this.refreshing > 0 || this.failure.peek()) return;
    if (this.elapsed() >= clock.millis[running]) this.refresh();
  }

  private reply(page: FullGame) {
    const { signal } = (this.thinking = new AbortController());
    inOneTab(`think.${page.id}`, signal, async () => {
      const row = await this.host.row(page.id);
      if (row.entries.length !== page.version) return;
      const request = { game: toSaved(row), uptime: this.time.at(row) };
      const { action, version } = await think('computerTurn', request, { game: gameIdOf(page), signal });
      await this.advance({ type: 'computer-action', action, version });
    }).catch((error: unknown) => {
      if (signal.aborted) return;
      this.thinking = undefined;
      this.failed(error);
    });
  }

  private failed(error: unknown) {
    const refusal = toRefusal(error);
    if (this.lifetime.signal.aborted) return;
    if (refusal.code === 'not-on-device') {
      this.connection.value = 'gone';
      this.close();
      this.time.forget();
      return;
    }
    this.failure.value = refusal;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.refresh(), RETRY_MILLIS);
  }
}
