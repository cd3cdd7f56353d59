import type { LineQuery } from '../../api/positions';
import { pointAt, stopPointing } from '../../board/pointing/pointed';
import type { LabelledTurn } from '../../wire';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Switch } from '../../ui/Switch';
import { showEvaluation } from '../tree/marks';
import type { EngineLines } from './useEngineLines';
import { analysisWords } from '../words';

interface Props {
  game: GameModule;
  engine: EngineLines;
  /** The position that the lines start from. */
  from: LineQuery;
  on: boolean;
  /** Whether the game is over here, so that there is nothing to search. */
  idle: boolean;
  onSwitch: (on: boolean) => void;
  onPlay: (turns: LabelledTurn[]) => void;
}

/** The engine's switch and its lines. Choosing a line plays its first turn. */
export function EngineLinesPanel({ game, engine, from, on, idle, onSwitch, onPlay }: Props) {
  const text = useText(analysisWords);
  const doing = engine.depth > 0 ? text.depth(engine.depth) : text.thinking;
  const after = (turns: LabelledTurn[]) => ({
    ...from,
    actions: [...(from.actions ?? []), ...turns.map(({ turn }) => turn)],
  });
  const label = (
    <>
      {text.engine} {on && !idle && !engine.error && <span class="muted small">· {doing}</span>}
    </>
  );
  return (
    <div class="engine">
      <Switch label={label} checked={on} onChange={onSwitch} />
      <ErrorNotice error={engine.error} game={game} onRetry={engine.retry} />
      {on && !idle && !engine.error && (
        <ol class="engine-lines plain-list" aria-label={text.bestLines} onPointerLeave={stopPointing}>
          {engine.lines.map(({ evaluation, turns }, index) => (
            <li key={index}>
              <button type="button" onClick={() => onPlay(turns.slice(0, 1))}>
                <b>{showEvaluation(evaluation)}</b>
                {turns.map(({ label: turn, side }, place) => (
                  <span key={place} onPointerMove={(event) => pointAt(event, after(turns.slice(0, place + 1)))}>
                    <game.TurnLabel label={turn} side={side} />
                  </span>
                ))}
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
