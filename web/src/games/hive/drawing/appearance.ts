import { choice } from '../../../setting';

export const tileSet = choice('hive.tiles', ['colour', 'mono'], 'colour');
