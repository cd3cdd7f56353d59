import type { BoardResult, Side, TournamentView, TournamentViewPairing } from '../wire';

/** What each side gets, as a cross table prints it. */
const MARKS: Record<BoardResult, Record<Side, string>> = {
  'first-wins': { first: '1', second: '0' },
  draw: { first: '½', second: '½' },
  'second-wins': { first: '0', second: '1' },
  'first-wins-by-forfeit': { first: '+', second: '−' },
  'second-wins-by-forfeit': { first: '−', second: '+' },
  'both-forfeit': { first: '−', second: '−' },
};

export const RESULTS = Object.keys(MARKS) as BoardResult[];

export const markOf = (result: BoardResult | null, side: Side) => (result ? MARKS[result][side] : '*');

export const scoreOf = (result: BoardResult) => `${MARKS[result].first} : ${MARKS[result].second}`;

export const isOpen = ({ secondId, result }: TournamentViewPairing) => secondId !== null && result === null;

export const currentRound = ({ rounds }: TournamentView) => rounds[rounds.length - 1] ?? [];

export const hasRoundsLeft = ({ status, rounds, plannedRounds }: TournamentView) =>
  status === 'registering' || (status === 'playing' && rounds.length < plannedRounds);

export const linesById = ({ standings }: TournamentView) => new Map(standings.map((line) => [line.id, line]));
