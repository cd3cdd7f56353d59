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
  on: boolean;
  /** Whether the game is over here, so that there is nothing to search. */
  idle: boolean;
  onSwitch: (on: boolean) => void;
  onPlay: (turns: LabelledTurn[]) => void;
}

/** The engine's switch and its lines. Choosing a line plays its first turn. */
export function EngineLinesPanel({ game, engine, on, idle, onSwitch, onPlay }: Props) {
  const text = useText(analysisWords);
  const doing = engine.depth > 0 ? text.depth(engine.depth) : text.thinking;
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
        <ol class="engine-lines plain-list" aria-label={text.bestLines}>
          {engine.lines.map(({ evaluation, turns }, index) => (
            <li key={index}>
              <button type="button" onClick={() => onPlay(turns.slice(0, 1))}>
                <b>{showEvaluation(evaluation)}</b>
                {turns.map(({ label: turn, side }, place) => (
                  <game.TurnLabel key={place} label={turn} side={side} />
                ))}
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
