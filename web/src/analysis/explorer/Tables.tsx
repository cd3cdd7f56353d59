import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { LineQuery } from '../../api/positions';
import { pointAt, stopPointing } from '../../board/pointing/pointed';
import type { GameModule } from '../../games/game';
import { useLanguage, useText } from '../../i18n/language';
import type { BookTurns, Continuations, LabelledTurn, Tally } from '../../wire';
import { showEvaluation } from '../tree/marks';
import { explorerWords } from './words';

const FIRST_ROWS = 8;
/** A narrower part of the bar has no room for its figure. */
const LABELLED_SHARE = 0.24;

export interface TableProps {
  game: GameModule;
  /** The line of play that the listed turns would continue. */
  from: LineQuery;
  onPlay: (turn: LabelledTurn) => void;
}

export const total = ({ first, second, draw, unknown }: Tally): number => first + second + draw + unknown;

const percent = (share: number) => `${Math.round(share * 100)}%`;

function Row({
  game,
  from,
  shown,
  onPlay,
  children,
}: TableProps & { shown: LabelledTurn; children: ComponentChildren }) {
  const line = { ...from, actions: [...(from.actions ?? []), shown.turn] };
  return (
    <tr onPointerMove={(event) => pointAt(event, line)} onPointerLeave={stopPointing} onClick={() => onPlay(shown)}>
      <th scope="row">
        <button type="button">
          <game.TurnLabel label={shown.label} side={shown.side} />
        </button>
      </th>
      {children}
    </tr>
  );
}

function ResultBar({ game, games }: { game: GameModule; games: Tally }) {
  const language = useLanguage();
  const { draws, unknown } = explorerWords[language];
  const names = { ...game.words[language].sides, draw: draws, unknown };
  const parts = (['first', 'draw', 'second', 'unknown'] as const).filter((part) => games[part] > 0);
  const spelt = parts.map((part) => `${names[part]}: ${games[part]}`).join(', ');
  return (
    <span class="result-bar" role="img" aria-label={spelt} title={spelt}>
      {parts.map((part) => (
        <span key={part} data-result={part} style={{ flexGrow: games[part] }}>
          {part !== 'unknown' && games[part] / total(games) >= LABELLED_SHARE && percent(games[part] / total(games))}
        </span>
      ))}
    </span>
  );
}

function Headings({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface PlayedProps extends TableProps {
  found: Continuations;
  /** What to say if no game reached the position. */
  none: string;
  /** How many did. */
  children: ComponentChildren;
}

export function PlayedTable({ found: { games, turns }, none, children, ...row }: PlayedProps) {
  const language = useLanguage();
  const text = explorerWords[language];
  const [rows, setRows] = useState(FIRST_ROWS);
  if (total(games) === 0) return <p class="muted small">{none}</p>;
  return (
    <>
      {turns.length > 0 && (
        <table class="explorer-table">
          <Headings names={[text.move, text.games, text.results, text.score]} />
          <tbody>
            {turns.slice(0, rows).map(({ games: played, score, ...shown }) => (
              <Row key={shown.turn} {...row} shown={shown}>
                <td>{total(played).toLocaleString(language)}</td>
                <td class="explorer-results">
                  <ResultBar game={row.game} games={played} />
                </td>
                <td>{score === null ? '–' : percent(score)}</td>
              </Row>
            ))}
          </tbody>
        </table>
      )}
      {turns.length > rows && (
        <button type="button" class="button compact quiet" onClick={() => setRows(turns.length)}>
          {text.moreMoves(turns.length - rows)}
        </button>
      )}
      <p class="explorer-foot muted small">
        {children}. {turns.length > 0 ? text.scoreMeans : text.endedHere}
      </p>
    </>
  );
}

export function BookTable({ found: { turns }, ...row }: TableProps & { found: BookTurns }) {
  const text = useText(explorerWords);
  if (turns.length === 0) return <p class="muted small">{text.outOfBook}</p>;
  return (
    <>
      <table class="explorer-table">
        <Headings names={[text.move, text.evaluation, text.expected]} />
        <tbody>
          {turns.map(({ evaluation, score, ...shown }) => (
            <Row key={shown.turn} {...row} shown={shown}>
              <td>{showEvaluation(evaluation)}</td>
              <td>{percent(score)}</td>
            </Row>
          ))}
        </tbody>
      </table>
      <p class="explorer-foot muted small">{text.bookNote}</p>
    </>
  );
}
