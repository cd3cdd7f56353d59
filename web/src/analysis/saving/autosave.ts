import { signal } from '@preact/signals';
import { isPassing } from '../../api/http';
import { toRefusal, type Refusal } from '../../wire/refusal';
import { newAnalysisId, type AnalysisStore } from '../../store/analyses/analysisStore';
import type { Study, StudyExport } from '../../wire';
import type { EditKind } from '../tree/workbench';
import type { Outbox, Unsaved } from './outbox';

const PASSING_EDIT_MILLIS = 1500;
const FIRST_RETRY_MILLIS = 2000;
const LONGEST_RETRY_MILLIS = 30_000;

export interface AutosavePorts {
  analyses: Pick<AnalysisStore, 'save'>;
  outbox: Outbox;
  exportStudy: (study: Study) => Promise<Pick<StudyExport, 'pgn' | 'heading'>>;
  /** Called when there come to be unsaved changes, and when there no longer are. */
  onPending: (autosave: Autosave, pending: boolean) => void;
}

/** Where a study is saved, or is about to be. */
export type Place = Pick<Unsaved, 'id' | 'version'>;

export interface SaveState {
  /** Null until a study that is not the player's own is changed. */
  place: Place | null;
  /** The study, while it has changes that the store has not confirmed. */
  unsaved: Study | null;
  /** Whether those changes would outlast the tab. */
  kept: boolean;
  error: Refusal | null;
  /** The analysis that was changed elsewhere meanwhile, so that this one became a copy. */
  rival: string | null;
}

const mayPass = (error: Refusal) => isPassing(error) || ['internal', 'storage-full'].includes(error.code);

/**
 * Saves a study as it is changed. A change goes into the outbox at once, and stays there until the store has it, so
 * closing the tab or losing the network loses nothing. Newer work is never overwritten: this study is saved beside it.
 */
export class Autosave {
  readonly state = signal<SaveState>({ place: null, unsaved: null, kept: true, error: null, rival: null });
  private sent: Unsaved['sent'] = null;
  private entry: string | null = null;
  /** Whether the entry is still the one that another page wrote, which that page may yet replace. */
  private inherited = false;
  private timer?: ReturnType<typeof setTimeout>;
  private retryMillis = FIRST_RETRY_MILLIS;
  private busy = false;
  private urgent = false;

  /** `game` is the played game that the study is notes on. */
  constructor(
    private readonly ports: AutosavePorts,
    readonly game: string | null,
    place: Place | null,
  ) {
    this.update({ place });
  }

  /** Takes up an entry that a closed tab left in the outbox. */
  static resume(ports: AutosavePorts, entry: string, { id, version, game, study, sent }: Unsaved): Autosave {
    const autosave = new Autosave(ports, game, { id, version });
    autosave.sent = sent;
    autosave.entry = entry;
    autosave.inherited = true;
    autosave.update({ unsaved: study });
    ports.onPending(autosave, true);
    autosave.saveNow();
    return autosave;
  }

  holds(entry: string): boolean {
    return this.entry === entry;
  }

  change(study: Study, kind: EditKind): void {
    this.inherited = false;
    this.update({ unsaved: study, place: this.state.peek().place ?? { id: newAnalysisId(), version: 0 } });
    this.keep();
    this.ports.onPending(this, true);
    if (kind === 'final') this.saveNow();
    else this.timer ??= setTimeout(() => this.saveNow(), PASSING_EDIT_MILLIS);
  }

  saveNow(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.urgent = true;
    if (!this.busy) void this.run();
  }

  /** Notes that the page now shows a later version, which it has read from the store. */
  moveTo(place: Place): void {
    this.update({ place });
  }

  /** Gives up the unsaved changes. */
  discard(): void {
    if (this.entry) this.ports.outbox.remove(this.entry);
    this.entry = this.sent = null;
    this.update({ unsaved: null, kept: true, error: null });
    this.ports.onPending(this, false);
  }

  private async run(): Promise<void> {
    this.busy = true;
    try {
      while (this.urgent) {
        this.urgent = false;
        await this.saveLatest();
      }
      this.retryMillis = FIRST_RETRY_MILLIS;
    } catch (failure) {
      const error = toRefusal(failure);
      this.update({ error });
      if (mayPass(error) || this.urgent) this.timer ??= setTimeout(() => this.saveNow(), this.retryMillis);
      this.retryMillis = Math.min(2 * this.retryMillis, LONGEST_RETRY_MILLIS);
    }
    this.busy = false;
  }

  private async saveLatest(): Promise<void> {
    const study = this.state.peek().unsaved;
    if (!study) return;
    if (this.inherited && this.entry && !this.ports.outbox.read(this.entry)) return this.discard();
    // Repeating an unanswered save tells which version it made, so that it is not taken for somebody else's.
    if (this.sent) await this.send(this.sent);
    const { pgn, heading } = await this.ports.exportStudy(study);
    await this.send({ pgn, heading });
    if (this.state.peek().unsaved === study) return this.discard();
    this.update({ error: null });
    this.keep();
  }

  private async send(record: NonNullable<Unsaved['sent']>): Promise<void> {
    const { place, unsaved } = this.state.peek();
    if (!place || !unsaved) return;
    this.sent = record;
    this.keep();
    try {
      const version = await this.ports.analyses.save(place.id, { ...record, game: this.game, version: place.version });
      this.sent = null;
      this.update({ place: { id: place.id, version } });
    } catch (failure) {
      const error = toRefusal(failure);
      if (!mayPass(error)) this.sent = null;
      const isTaken = error.code === 'stale' || (error.code === 'not-found' && place.version > 0);
      if (!isTaken) throw error;
      this.update({ place: { id: newAnalysisId(), version: 0 }, rival: error.code === 'stale' ? place.id : null });
      await this.send(record);
    }
  }

  private keep(): void {
    const { place, unsaved: study } = this.state.peek();
    if (!place || !study || this.inherited) return;
    const entry = this.ports.outbox.add({ ...place, game: this.game, study, sent: this.sent });
    this.update({ kept: entry !== null });
    if (entry === null) return;
    if (this.entry) this.ports.outbox.remove(this.entry);
    this.entry = entry;
  }

  private update(fields: Partial<SaveState>): void {
    this.state.value = { ...this.state.peek(), ...fields };
  }
}
