import { choice } from '../../setting';

export type FieldStyle = 'op-art' | 'calm';
export type PieceStyle = 'shapes' | 'figures';

export const fieldStyle = choice<FieldStyle>('vasarely.board', ['op-art', 'calm'], 'op-art');
export const pieceStyle = choice<PieceStyle>('vasarely.pieces', ['shapes', 'figures'], 'shapes');
export const labelStyle = choice('vasarely.labels', ['pictures', 'names', 'letters'], 'pictures');
