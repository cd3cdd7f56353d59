import type { GameModule } from '../../games/game';
import type { Language } from '../../i18n/messages';
import type { Cause } from '../../wire';
import { reasonWords } from './reasonWords';

/** These are about whichever piece stands on their one cell. */
const OF_A_CELL: Cause['kind'][] = ['frees-pinned', 'frees-held', 'exposes-piece'];

type Naming = Pick<GameModule, 'namePiece' | 'translatePiece'>;

/** A cause in words. With the board after the mistake, it can name a piece that the cause gives only by its cell. */
export function describeCause(cause: Cause, game: Naming, language: Language, board?: unknown): string {
  const { kind, turns, piece, counts, cells } = cause;
  const text = reasonWords[language];
  const wording = text.causes[kind];
  if (Array.isArray(wording)) {
    const [played = 0, better = 0] = counts;
    return `${wording[0]}. ${text.againstBetter(wording[1], turns, played, better)}.`;
  }
  const name = piece === null ? '' : (game.translatePiece?.(piece, language) ?? piece);
  if (typeof wording === 'function' && piece === null) return `${wording(name, turns)}.`;
  const [cell] = cells;
  const named = board !== undefined && cell !== undefined && OF_A_CELL.includes(kind);
  const detail = named
    ? game.namePiece(board, { kind: kind === 'frees-held' ? 'held' : 'threat', cell }, language)
    : turns > 1 && text.later(turns);
  return `${typeof wording === 'function' ? wording(name, turns) : wording}${detail ? ` (${detail})` : ''}.`;
}

/** What changed over a slow slide. */
export function describeChange({ kind, counts: [after = 0, before = 0] }: Cause, language: Language): string {
  const text = reasonWords[language];
  const wording = text.causes[kind];
  return Array.isArray(wording) ? `${wording[0]}. ${text.againstEarlier(wording[1], after, before)}.` : '';
}
