import { plain } from '../common/First';
import type { GameModule } from '../game';
import { words } from './words';

export const dao: GameModule = { ...plain, id: 'dao', words, flips: false };
