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
  sending: boolean;
  refusal: Refusal | null;
}

const isFinished = ({ after }: DraftedTurn) => after.view.turnStart || after.outcome !== null;

/** One turn as it is put together, action by action. It asks about each, and so knows no rules itself. */
export class TurnDraft {
  private readonly state = signal<DraftState>({ steps: [], sending: false, refusal: null });
  private asking = false;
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

  get sending(): boolean {
    return this.state.value.sending;
  }

  get refusal(): Refusal | null {
    return this.state.value.refusal;
  }

  play(action: string): Promise<void> {
    return this.add(action, (turn) => !this.ports.needsConfirming(turn));
  }

  /** Puts kept actions back on the board. Even a finished turn then waits for `send`. */
  async restore(actions: readonly string[]): Promise<void> {
    for (const [index, action] of actions.entries()) {
      if (this.state.value.steps.length === index) await this.add(action, () => false);
    }
  }

  async send(): Promise<void> {
    const { turn } = this;
    if (this.sending || !turn || !isFinished(turn)) return;
    this.change({ sending: true, refusal: null });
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
    if (!this.sending) this.setSteps(this.state.value.steps.slice(0, -1));
  }

  /** Takes back every action, unless the turn is on its way already. */
  clear(): void {
    if (!this.sending) this.setSteps([]);
  }

  dismissRefusal(): void {
    if (this.refusal) this.change({ refusal: null });
  }

  /** The position has changed under this draft, so an answer still on its way must not be played. */
  abandon(): void {
    this.abandoned = true;
  }

  /** A turn that this finishes is sent in the same breath, so that no Confirm button is drawn in between. */
  private async add(action: string, sendsAtOnce: (turn: DraftedTurn) => boolean): Promise<void> {
    if (this.asking || this.finished) return;
    const { steps } = this.state.value;
    const actions = [...(this.turn?.actions ?? []), action];
    let after: PositionReply;
    this.asking = true;
    try {
      after = await this.ports.ask({ ...this.base, actions: [...(this.base.actions ?? []), ...actions] });
    } catch (error) {
      this.refuse(toRefusal(error), action);
      return;
    } finally {
      this.asking = false;
    }
    const undoneMeanwhile = this.state.value.steps !== steps;
    if (this.abandoned || undoneMeanwhile) return;
    const turn = { actions, after };
    this.setSteps([...steps, turn]);
    if (isFinished(turn) && sendsAtOnce(turn)) await this.send();
  }

  private setSteps(steps: DraftedTurn[]) {
    this.change({ steps, sending: false, refusal: null });
    this.ports.keep(this.turn?.actions ?? []);
  }

  private change(some: Partial<DraftState>) {
    this.state.value = { ...this.state.value, ...some };
  }

  private refuse(refusal: Refusal, action: string) {
    if (this.abandoned) return;
    this.change({ sending: false, refusal });
    this.ports.onRefusal(refusal, action);
  }
}
