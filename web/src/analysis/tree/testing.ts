import type { StudyBranch, StudyStep, StudyVerdict } from '../../wire';

export const step = (turn: string, ...variations: StudyBranch[]): StudyStep => ({
  turn,
  nags: [],
  comment: '',
  variations,
  label: turn,
  side: 'first',
  unfinished: false,
  evaluation: null,
  chance: null,
  verdict: null,
});

export const verdict = (fields: Partial<StudyVerdict> = {}): StudyVerdict => ({
  note: '',
  severity: null,
  cause: null,
  better: null,
  punishment: [],
  slide: null,
  deep: false,
  ...fields,
});

export const branch = (...steps: StudyStep[]): StudyBranch => ({ comment: '', steps });

/** A line's turns, with its variations in brackets. */
export const spell = ({ steps }: StudyBranch): string =>
  steps.flatMap(({ turn, variations }) => [turn, ...variations.map((line) => `(${spell(line)})`)]).join(' ');
