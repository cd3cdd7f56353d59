import { plain } from '../common/First';
import type { GameModule } from '../game';
import { words } from './words';

export const hive: GameModule = { ...plain, id: 'hive', words, flips: false };
