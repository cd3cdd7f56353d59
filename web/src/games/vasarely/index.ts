import { plain } from '../common/First';
import type { GameModule } from '../game';
import { words } from './words';

export const vasarely: GameModule = { ...plain, id: 'vasarely', words, flips: true };
