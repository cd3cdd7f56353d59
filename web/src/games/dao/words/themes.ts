import { messages } from '../../../i18n/messages';
import type { ThemeWords } from '../../common/themes';

export const themes = messages<ThemeWords>(
  {
    giants: ['For the giants', 'You play the giants.'],
    riders: ['For the riders', 'You play the riders.'],
    throw: ['Throw', 'A giant throws a rider off its back.'],
    fling: ['Through the crowd', 'A giant’s step sends riders flying.'],
    gate: ['Giant at the gate', 'A giant is one step from Dao.'],
    'last-giant': ['The last giant', 'Three giants are held, and one is free.'],
    'several-giants': ['Several giants', 'The riders win although two or more are free.'],
  },
  {
    giants: ['За великанов', 'Вы играете за великанов.'],
    riders: ['За всадников', 'Вы играете за всадников.'],
    throw: ['Сброс', 'Великан сбрасывает с себя всадника.'],
    fling: ['Напролом', 'От шага великана всадники взлетают в воздух.'],
    gate: ['Великан у ворот', 'Великану остался один шаг до Дао.'],
    'last-giant': ['Последний великан', 'Три великана обездвижены, один свободен.'],
    'several-giants': ['Несколько великанов', 'Всадники побеждают, хотя свободны двое или больше.'],
  },
);
