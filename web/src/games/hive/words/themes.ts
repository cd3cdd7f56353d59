import { messages } from '../../../i18n/messages';
import type { ThemeWords } from '../../common/themes';

export const themes = messages<ThemeWords>(
  {
    'base-game': ['No extra pieces', 'Only the five insects of the basic game.'],
    expansions: ['Extra pieces', 'The game has a Mosquito, a Ladybug or a Pillbug.'],
    mosquito: ['Mosquito', 'Your Mosquito moves as one of its neighbours.'],
    ladybug: ['Ladybug', 'Your Ladybug crosses the top of the hive.'],
    throw: ['Throw', 'A Pillbug, or a Mosquito beside one, carries a neighbour.'],
    grasshopper: ['Grasshopper', 'Your Grasshopper jumps.'],
    climb: ['On top of the hive', 'Your piece climbs onto another.'],
    placement: ['From the hand', 'You place a new piece.'],
    pin: ['Pin', 'An enemy piece is left holding the hive together.'],
    quiet: ['Quiet move', 'The attack begins without filling a cell by the queen.'],
    room: ['Room for the queen', 'Your queen gets more free cells.'],
  },
  {
    'base-game': ['Без дополнений', 'Только пять насекомых базовой игры.'],
    expansions: ['С дополнениями', 'В игре есть Комар, Божья коровка или Мокрица.'],
    mosquito: ['Комар', 'Ваш Комар ходит как один из его соседей.'],
    ladybug: ['Божья коровка', 'Ваша Божья коровка идёт по верху улья.'],
    throw: ['Перенос', 'Мокрица или Комар рядом с ней переносит соседа.'],
    grasshopper: ['Кузнечик', 'Решает прыжок вашего Кузнечика.'],
    climb: ['Наверх', 'Ваша фишка залезает на другую.'],
    placement: ['Из запаса', 'Нужно выложить новую фишку.'],
    pin: ['Связка', 'Фишка соперника не может уйти: улей распадётся.'],
    quiet: ['Тихий ход', 'Первый ход атаки не занимает место рядом с Королевой.'],
    room: ['Простор для Королевы', 'Вокруг вашей Королевы становится свободнее.'],
  },
);
