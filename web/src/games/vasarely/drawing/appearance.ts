import { choice } from '../../../setting';

export type FieldStyle = 'op-art' | 'calm';

/** On a phone the swelling field bends the diagonals too much to read, and its shades swallow small pieces. */
const isPhone = typeof matchMedia !== 'undefined' && matchMedia('(max-width: 40rem), (max-height: 30rem)').matches;

export const fieldStyle = choice<FieldStyle>('vasarely.board', ['op-art', 'calm'], isPhone ? 'calm' : 'op-art');
export const pieceStyle = choice('vasarely.pieces', ['shapes', 'figures'], 'shapes');
export const labelStyle = choice('vasarely.labels', ['pictures', 'names', 'letters'], 'pictures');
