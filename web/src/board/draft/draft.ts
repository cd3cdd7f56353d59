import { signal } from '@preact/signals';
import { isPassing } from '../../api/http';
import type { LineQuery } from '../../api/positions';
import type { PositionReply } from '../../wire';
import { toRefusal, type Refusal } from '../../wire/refusal';

/** A turn, whole or begun, and the position that it leads to. */
export interface DraftedTurn {
  actions: string[];
  after: PositionReply;
}

export interface DraftPorts {
  ask: (query: LineQuery) => Promise<PositionReply>;
  /** The finished turn stays on the board until this settles. If it fails, the failure is shown as a refusal. */
  onTurn: (turn: DraftedTurn) => void | Promise<void>;
  /** Whether a finished turn waits for `send`. */
  needsConfirming: (turn: DraftedTurn) => boolean;
  onRefusal: (refusal: Refusal, action: string) => void;
  /** Hears of the actions whenever they change, so that they can be given to `restore` after a reload. */
  keep: (actions: string[]) => void;
}

interface DraftState {
  /** The turn after each of its actions. */
  steps: DraftedTurn[];
  phase: 'idle' | 'asking' | 'sending';
  refusal: Refusal | null;
}

const isFinished = ({ after }: DraftedTurn) => after.view.turnStart || after.outcome !== null;

/** One turn as it is put together, action by action. It asks about each, and so knows no rules itself. */
export class TurnDraft {
  private readonly state = signal<DraftState>({ steps: [], phase: 'idle', refusal: null });
  private abandoned = false;

  constructor(
    private readonly base: LineQuery,
    private readonly ports: DraftPorts,
  ) {}

  get turn(): DraftedTurn | undefined {
    return this.state.value.steps.at(-1);
  }

  get finished(): boolean {
    return this.turn !== undefined && isFinished(this.turn);
  }

  get phase(): DraftState['phase'] {
    return this.state.value.phase;
  }

  get refusal(): Refusal | null {
    return this.state.value.refusal;
  }

  async play(action: string): Promise<void> {
    try {
      const turn = await this.add(action);
      if (turn && isFinished(turn) && !this.ports.needsConfirming(turn)) await this.send();
    } catch (error) {
      this.refuse(toRefusal(error), action);
    }
  }

  /** Puts kept actions back on the board. Even a finished turn then waits for `send`. */
  async restore(actions: readonly string[]): Promise<void> {
    try {
      for (const action of actions) if (!(await this.add(action))) return;
    } catch (error) {
      this.enter('idle', toRefusal(error));
    }
  }

  async send(): Promise<void> {
    const { turn } = this;
    if (this.phase !== 'idle' || !turn || !isFinished(turn)) return;
    this.enter('sending');
    try {
      await this.ports.onTurn(turn);
      this.setSteps([]);
    } catch (error) {
      const refusal = toRefusal(error);
      // A turn that only failed to get through is kept, to be sent again.
      if (!isPassing(refusal)) this.setSteps([]);
      this.refuse(refusal, turn.actions.join(','));
    }
  }

  /** Takes back the last action. */
  undo(): void {
    if (this.phase === 'idle') this.setSteps(this.state.value.steps.slice(0, -1));
  }

  /** Takes back every action, unless the turn is on its way already. */
  clear(): void {
    if (this.phase !== 'sending') this.setSteps([]);
  }

  dismissRefusal(): void {
    if (this.refusal) this.enter(this.phase);
  }

  /** The position has changed under this draft, so an answer still on its way must not be played. */
  abandon(): void {
    this.abandoned = true;
  }

  /** Gives nothing if the draft takes no action now, or has been cleared or abandoned while it asked. */
  private async add(action: string): Promise<DraftedTurn | undefined> {
    if (this.phase !== 'idle' || this.finished) return undefined;
    const { steps } = this.state.value;
    const actions = [...(this.turn?.actions ?? []), action];
    this.enter('asking');
    const after = await this.ports.ask({ ...this.base, actions: [...(this.base.actions ?? []), ...actions] });
    if (this.abandoned || this.state.value.steps !== steps) return undefined;
    this.setSteps([...steps, { actions, after }]);
    return this.turn;
  }

  private setSteps(steps: DraftedTurn[]) {
    this.state.value = { steps, phase: 'idle', refusal: null };
    this.ports.keep(this.turn?.actions ?? []);
  }

  private enter(phase: DraftState['phase'], refusal: Refusal | null = null) {
    this.state.value = { ...this.state.value, phase, refusal };
  }

  private refuse(refusal: Refusal, action: string) {
    if (this.abandoned) return;
    this.enter('idle', refusal);
    this.ports.onRefusal(refusal, action);
  }
}
