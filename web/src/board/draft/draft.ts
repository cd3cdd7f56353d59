import { isPassing, toApiError, type ApiError } from '../../api/http';
import type { PositionQuery, PositionReply } from '../../api/types';

/** A turn, whole or begun, and the position that it leads to. */
export interface DraftedTurn {
  actions: string[];
  after: PositionReply;
}

export interface DraftPorts {
  ask: (query: PositionQuery) => Promise<PositionReply>;
  /** The finished turn stays on the board until this settles. If it fails, the failure is shown as a refusal. */
  onTurn: (turn: DraftedTurn) => void | Promise<void>;
  /** Whether a finished turn waits for `send`. */
  needsConfirming: (turn: DraftedTurn) => boolean;
  onRefusal: (refusal: ApiError, action: string) => void;
  onChange: () => void;
}

const isFinished = ({ after }: DraftedTurn) => after.view.turnStart || after.outcome !== null;

/** One turn as it is put together, action by action. The server judges each, so this knows no rules. */
export class TurnDraft {
  private steps: DraftedTurn[] = [];
  private abandoned = false;
  phase: 'idle' | 'asking' | 'sending' = 'idle';
  refusal: ApiError | null = null;

  constructor(
    private readonly base: PositionQuery,
    private readonly ports: DraftPorts,
  ) {}

  get turn(): DraftedTurn | undefined {
    return this.steps.at(-1);
  }

  get finished(): boolean {
    return this.turn !== undefined && isFinished(this.turn);
  }

  async play(action: string): Promise<void> {
    if (this.phase !== 'idle' || this.finished) return;
    const actions = [...(this.turn?.actions ?? []), action];
    this.enter('asking');
    let turn: DraftedTurn;
    try {
      turn = {
        actions,
        after: await this.ports.ask({ ...this.base, actions: [...(this.base.actions ?? []), ...actions] }),
      };
    } catch (error) {
      this.refuse(toApiError(error), action);
      return;
    }
    if (this.abandoned) return;
    this.steps.push(turn);
    this.enter('idle');
    if (isFinished(turn) && !this.ports.needsConfirming(turn)) await this.send();
  }

  async send(): Promise<void> {
    const { turn } = this;
    if (this.phase !== 'idle' || !turn || !isFinished(turn)) return;
    this.enter('sending');
    try {
      await this.ports.onTurn(turn);
      this.steps = [];
      this.enter('idle');
    } catch (error) {
      const refusal = toApiError(error);
      // A turn that only failed to get through is kept, to be sent again.
      if (!isPassing(refusal)) this.steps = [];
      this.refuse(refusal, turn.actions.join(','));
    }
  }

  /** Takes back the last action. */
  undo(): void {
    if (this.phase !== 'idle') return;
    this.steps.pop();
    this.enter('idle');
  }

  /** The position has changed under this draft, so an answer still on its way must not be played. */
  abandon(): void {
    this.abandoned = true;
  }

  private enter(phase: TurnDraft['phase'], refusal: ApiError | null = null) {
    this.phase = phase;
    this.refusal = refusal;
    this.ports.onChange();
  }

  private refuse(refusal: ApiError, action: string) {
    if (this.abandoned) return;
    this.enter('idle', refusal);
    this.ports.onRefusal(refusal, action);
  }
}
