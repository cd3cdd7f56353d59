import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LabelledTurn, StudyReviewAttempt } from '../../wire';
import { toRefusal, type Refusal } from '../../wire/refusal';
import { forksTo, type NodeId } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { judgeTry, mistakeAt, type Mistake } from './mistakes';
import { betterAtOnce, spoilersIn } from './spoilers';

const STEP_MILLIS = 1100;

/** A line that is being played out. Its turns start from before the mistake, and `shown` of them are on the board. */
export interface Playout {
  kind: 'punishment' | 'better';
  turns: LabelledTurn[];
  shown: number;
  running: boolean;
}

/** The user's search for a better turn. A try has no `verdict` while the engine is judging it. */
export interface Search {
  kind: 'search';
  tried?: LabelledTurn;
  verdict?: StudyReviewAttempt;
  error?: Refusal;
}

/** The mistake at the current turn, and what the user is doing with it. None of that changes the study. */
export interface MistakeStudy {
  mistake: Mistake;
  /** While there is one, the board shows `query`, and not the current turn. */
  detour: Playout | Search | undefined;
  query: Mistake['line'] | undefined;
  /** Whether the better turn may be told. */
  revealed: boolean;
  playOut: (kind: Playout['kind']) => void;
  showTurns: (count: number) => void;
  search: () => void;
  /** Present while the user may try a turn. */
  tryTurn: ((turn: LabelledTurn) => void) | undefined;
  back: () => void;
}

const isOpen = (search: Search) => !search.tried || search.verdict?.good === false;

function turnsShown(detour: Playout | Search): LabelledTurn[] {
  if (detour.kind !== 'search') return detour.turns.slice(0, detour.shown);
  return detour.tried && !isOpen(detour) ? [detour.tried] : [];
}

/** Follows the current turn. `spoilers` are the variations to leave out of the move list. */
export function useMistake(bench: Workbench): { fault: MistakeStudy | undefined; spoilers: NodeId[] } {
  const { study, node } = bench;
  const mistake = useMemo(() => mistakeAt(study, node), [study, node]);
  const [begun, setBegun] = useState<{ at: NodeId; detour: Playout | Search }>();
  const [known, setKnown] = useState<NodeId[]>([]);
  const detour = mistake && begun?.at === node.id ? begun.detour : undefined;
  const atOnce = betterAtOnce.get();
  // Someone who has played the better turn on the board must see where they are.
  const fork = forksTo(study.tree, node.id)[0];
  const spoilers = useMemo(
    () => (atOnce ? [] : spoilersIn(study.tree, (id) => known.includes(id)).filter((id) => id !== fork?.id)),
    [study.tree, known, atOnce, fork?.id],
  );
  const go = (next: Playout | Search) => setBegun({ at: node.id, detour: next });
  const reveal = () => setKnown((old) => [...old, node.id]);

  useEffect(() => {
    if (!detour) return begun && setBegun(undefined);
    if (detour.kind !== 'search') {
      if (!detour.running || detour.shown === detour.turns.length) return undefined;
      const timer = setTimeout(() => go({ ...detour, shown: detour.shown + 1 }), STEP_MILLIS);
      return () => clearTimeout(timer);
    }
    if (!mistake || !detour.tried || detour.verdict) return undefined;
    let wanted = true;
    judgeTry(mistake, detour.tried.turn).then(
      (verdict) => {
        if (wanted) go({ ...detour, verdict });
        if (wanted && verdict.good) reveal();
      },
      (failure: unknown) => wanted && go({ kind: 'search', error: toRefusal(failure) }),
    );
    return () => (wanted = false);
  }, [detour]);

  if (!mistake) return { fault: undefined, spoilers };
  const { line, played, punishment, better } = mistake;
  const fault: MistakeStudy = {
    mistake,
    detour,
    query: detour && { ...line, actions: [...line.actions, ...turnsShown(detour).map(({ turn }) => turn)] },
    revealed: atOnce || known.includes(node.id),
    playOut(kind) {
      if (kind === 'better') reveal();
      const start = kind === 'better' ? { turns: better, shown: 0 } : { turns: [played, ...punishment], shown: 2 };
      go({ kind, ...start, running: true });
    },
    showTurns(count) {
      if (!detour || detour.kind === 'search') return;
      go({ ...detour, shown: Math.max(0, Math.min(count, detour.turns.length)), running: false });
    },
    search: () => go({ kind: 'search' }),
    tryTurn: detour?.kind === 'search' && isOpen(detour) ? (tried) => go({ kind: 'search', tried }) : undefined,
    back: () => setBegun(undefined),
  };
  return { fault, spoilers };
}
