import { choice } from '../../../setting';

export type FieldStyle = 'op-art' | 'calm';

export const fieldStyle = choice<FieldStyle>('vasarely.board', ['op-art', 'calm'], 'op-art');
export const pieceStyle = choice('vasarely.pieces', ['shapes', 'figures'], 'shapes');
export const labelStyle = choice('vasarely.labels', ['pictures', 'names', 'letters'], 'pictures');
