import { setting } from '../setting';
import { store } from '../store';
import { signedIn } from '../store/players/account';
import type { Input, NewGame, Opponent, Side, TimeControl } from '../wire';

export const OPPONENTS: readonly Opponent[] = ['computer', 'friend', 'self'];
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
export const TOP_LEVEL = 8;
export const THINK_SECONDS = [1, 3, 10, 30];
const USUAL_THINK_SECONDS = 3;

export interface Choices {
  opponent: Opponent;
  level: number;
  /** The top level's seconds for a turn. Until they are chosen, it goes by its clock. */
  thinking?: number | 'clock';
  side: Side | 'random';
  clock: TimeControl | null;
  /** Never remembered: an invitation is private unless it is made open just now. */
  open: boolean;
  /** The name of the one player who may accept, or nothing. It is never remembered either. */
  challenge: string;
  /** Whether that name was picked from the bots that are online. */
  bot: boolean;
  rated: boolean;
  /** By the game's id. */
  rulesets: Record<string, string>;
}

function isChoices(stored: unknown): boolean {
  const { opponent, level, rulesets } = (stored ?? {}) as Partial<Choices>;
  return OPPONENTS.some((known) => known === opponent) && LEVELS.some((known) => known === level) && Boolean(rulesets);
}

const FOR_ONE_GAME = { open: false, challenge: '', bot: false };

/** What the last game was started with, and so what the next one offers. */
const lastChoices = setting<Choices>(
  'new-game',
  { opponent: 'computer', level: 2, side: 'first', clock: null, ...FOR_ONE_GAME, rated: false, rulesets: {} },
  isChoices,
);

export const rememberedChoices = (): Choices => ({ ...lastChoices.get(), ...FOR_ONE_GAME });

/** A bot may be gone by the next game, and the computer is the nearest thing to it. */
export const rememberChoices = (choices: Choices) =>
  lastChoices.set({ ...choices, ...FOR_ONE_GAME, ...(choices.bot && { opponent: 'computer' }) });

/** With nothing to host them both, friends play by link, which has no clock and no list of challenges. */
export const isByLink = ({ opponent }: Pick<Choices, 'opponent'>) => opponent === 'friend' && !store.can.hostFriends;

/** Only friends play by correspondence. */
export const clockOf = ({ opponent, clock }: Choices) => (clock?.daysPerTurn && opponent !== 'friend' ? null : clock);

/** With no clock to go by, the top level takes the usual time. */
export function thinkingOf(choices: Choices): number | 'clock' {
  const chosen = THINK_SECONDS.find((seconds) => seconds === choices.thinking);
  return chosen ?? (clockOf(choices) ? 'clock' : USUAL_THINK_SECONDS);
}

/** Leaves out the choices that mean nothing against this opponent. */
export function toRequest(
  choices: Choices,
  start: Pick<Input<NewGame>, 'ruleset' | 'position' | 'name'>,
): Input<NewGame> {
  const { opponent, level, side, open } = choices;
  const byLink = isByLink(choices);
  const hosted = opponent === 'friend' && !byLink;
  const clock = clockOf(choices);
  const thinking = thinkingOf(choices);
  const challenge = choices.challenge.trim();
  const { name, ...from } = start;
  return {
    ...from,
    opponent,
    ...(clock && !byLink && { clock }),
    ...(opponent !== 'self' && { side, name }),
    ...(opponent === 'computer' && { level }),
    ...(opponent === 'computer' && level === TOP_LEVEL && thinking !== 'clock' && { thinkSeconds: thinking }),
    ...(hosted && (challenge ? { challenge } : { open })),
    ...(hosted && choices.rated && signedIn() && !from.position && { rated: true }),
  };
}
