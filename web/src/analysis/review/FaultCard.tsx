import { useState } from 'preact/hooks';
import { fetchPosition } from '../../api/positions';
import { useTask } from '../../api/useTask';
import type { GameModule, Setup } from '../../games/game';
import type { PositionState } from '../../games/view';
import { useLanguage } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { NewGameDialog } from '../../newgame/NewGameDialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import type { Cause, Severity } from '../../wire';
import { queryAt } from '../tree/document';
import { proseOf } from '../tree/marks';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { betterThan } from './verdicts';

interface Props {
  game: GameModule;
  bench: Workbench;
  severity: Severity;
  state: PositionState | undefined;
  onNext: (() => void) | undefined;
}

function explain({ kind, turns, cells }: Cause, game: GameModule, state: Props['state'], language: Language): string {
  const [cell, to] = cells;
  const mark = cell && !to ? ({ kind: kind === 'frees-held' ? 'held' : 'threat', cell } as const) : undefined;
  const piece = mark && state && game.namePiece(state.view.board, mark, language);
  return `${analysisWords[language].causes[kind](turns)}${piece ? ` (${piece})` : ''}.`;
}

/** What was wrong with the turn on the board, what was better, and the way to play on from before it. */
export function FaultCard({ game, bench, severity, state, onNext }: Props) {
  const { study, node } = bench;
  const language = useLanguage();
  const text = analysisWords[language];
  const task = useTask();
  const [start, setStart] = useState<Setup | null>(null);

  const better = betterThan(study.tree, node);
  const cause = node.verdict?.cause && explain(node.verdict.cause, game, state, language);
  const comment = proseOf(node);

  async function tryAgain() {
    const { ruleset, view } = await fetchPosition(queryAt(study, node.parent));
    setStart({ ruleset, position: view.position });
  }

  return (
    <div ref={useRevealed<HTMLDivElement>(`${node.id} ${cause}`)} class="fault" data-severity={severity}>
      <p role="status">
        <b>{text.severities[severity]}.</b> {cause}{' '}
        {better && (
          <>
            {text.betterWas}{' '}
            <button type="button" class="fault-better" onClick={() => bench.show(better.id)}>
              <game.TurnLabel label={better.label} side={better.side} />
            </button>
          </>
        )}
      </p>
      {comment && <p class="current-comment">{comment}</p>}
      <div class="fault-actions">
        <button type="button" class="button compact" onClick={() => task.run(tryAgain)}>
          <Icon name="again" />
          {text.tryAgain}
        </button>
        {onNext && (
          <button type="button" class="button compact" title={text.nextFault} onClick={onNext}>
            {text.next}
            <Icon name="next" />
          </button>
        )}
      </div>
      <ErrorNotice error={task.error} game={game} />
      {start && (
        <NewGameDialog
          game={game}
          start={start}
          preset={{ opponent: 'computer', side: node.side }}
          onClose={() => setStart(null)}
        />
      )}
    </div>
  );
}
