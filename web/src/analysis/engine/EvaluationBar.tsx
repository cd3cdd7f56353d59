import { useRef } from 'preact/hooks';
import { sides } from '../../board/sides';
import type { GameModule } from '../../games/game';
import { useLanguage } from '../../i18n/language';
import type { BestLinesLine, Result } from '../../wire';
import { nameIn, playerName } from '../names';
import { showEvaluation } from '../tree/marks';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';

interface Props {
  game: GameModule;
  bench: Workbench;
  best: BestLinesLine | undefined;
  outcome: Result | null | undefined;
  /** Whether the board shows another position than the current turn's. */
  aside?: boolean;
}

const RESULTS = {
  first: { chance: 1, label: '1–0' },
  second: { chance: 0, label: '0–1' },
  draw: { chance: 0.5, label: '½–½' },
};

function reading({ bench: { node }, best, outcome, aside }: Props) {
  if (outcome) return RESULTS[outcome.winner ?? 'draw'];
  if (aside) return undefined;
  const { evaluation, chance } = best ?? node;
  return evaluation === null || chance === null ? undefined : { chance, label: showEvaluation(evaluation) };
}

/** The two players, and between them who stands better. */
export function EvaluationBar(props: Props) {
  const { game, bench } = props;
  const language = useLanguage();
  const known = reading(props);
  // The bar waits where it was for the next verdict, rather than swinging to the middle and back.
  const percent = useRef(50);
  if (known) percent.current = Math.round(known.chance * 100);
  const [first, second] = sides.map((side) => (
    <span key={side} class="evaluation-player">
      <game.SideIcon side={side} />
      <span>{playerName(nameIn(bench.study.tags, side), side, game, language)}</span>
    </span>
  ));
  return (
    <div class="evaluation">
      {first}
      <b class="evaluation-value">{known?.label}</b>
      {second}
      <div
        class="evaluation-bar"
        data-unknown={known ? undefined : ''}
        role="meter"
        aria-label={analysisWords[language].chancesOf(game.words[language].sides.first)}
        aria-valuenow={percent.current}
      >
        <div style={{ width: `${percent.current}%` }} />
      </div>
    </div>
  );
}
