import { choice } from '../../../setting';

export const pieceSet = choice('dao.pieces', ['insects', 'people'], 'insects');
