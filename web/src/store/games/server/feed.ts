import { signal, type Signal } from '@preact/signals';
import type { LoggedEvent, GameState, GameReply, TurnSummary } from '../../../wire';
import type { FullGame } from '../gameStore';

function turnsUpTo(turns: TurnSummary[], actions: number): TurnSummary[] {
  let played = 0;
  return turns.filter((turn) => (played += turn.actions) <= actions);
}

/** The page after its next event, given the state that the event left. */
function applyEvent(page: FullGame, event: LoggedEvent, state: GameState): FullGame {
  const next = { ...page, ...state, actions: page.actions };
  if (event.type === 'take-back') {
    return { ...next, actions: page.actions.slice(0, event.index), turns: turnsUpTo(page.turns, event.index) };
  }
  if (event.type !== 'action') return next;
  // Another client may send a turn action by action, and then its entry grows.
  const finished = page.view.turnStart ? page.turns : page.turns.slice(0, -1);
  const turn = { side: event.side, label: state.view.lastLabel ?? event.action, actions: state.view.lastTurn.length };
  return { ...next, actions: [...page.actions, ...event.action.split(',')], turns: [...finished, turn] };
}

/**
 * Keeps a game's page up to date from its socket and from the replies to commands, which arrive in any order and
 * repeat each other. Whenever something has been missed, it reads the whole page again.
 */
export class GameFeed {
  readonly shown: Signal<FullGame>;
  /** When the clock in the page was read, by this device's time. */
  receivedAt = Date.now();
  private reading: Promise<void> | undefined;
  private newestSeen = 0;

  constructor(
    page: FullGame,
    private readonly read: () => Promise<FullGame>,
  ) {
    this.shown = signal(page);
  }

  get page(): FullGame {
    return this.shown.peek();
  }

  /** The game as a new connection finds it. A restart of the server moves the clock without any event. */
  async greeted(state: GameState): Promise<void> {
    if (state.version === this.page.version) this.show({ ...this.page, clock: state.clock });
    else await this.catchUp(state.version);
  }

  async heard(event: LoggedEvent, state: GameState): Promise<void> {
    if (state.version <= this.page.version) return;
    if (state.version > this.page.version + 1) await this.catchUp(state.version);
    else this.show(applyEvent(this.page, event, state));
  }

  async replied({ events, ...state }: GameReply): Promise<void> {
    const last = events?.at(-1);
    if (last) await this.heard(last, state);
  }

  catchUp(version = 0): Promise<void> {
    this.newestSeen = Math.max(this.newestSeen, version);
    this.reading ??= this.readUntilCurrent().finally(() => (this.reading = undefined));
    return this.reading;
  }

  private async readUntilCurrent(): Promise<void> {
    do {
      this.newestSeen = 0;
      const before = this.page.version;
      const page = await this.read();
      // An older version is taken too, if nothing came meanwhile: the server has been restored from a backup.
      if (page.version >= this.page.version || this.page.version === before) this.show(page);
    } while (this.newestSeen > this.page.version);
  }

  private show(page: FullGame) {
    this.receivedAt = Date.now();
    this.shown.value = page;
  }
}
