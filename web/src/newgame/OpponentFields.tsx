import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { Segmented } from '../ui/Segmented';
import type { Opponent } from '../wire';
import { clockOf, isByLink, LEVELS, OPPONENTS, THINK_SECONDS, thinkingOf, TOP_LEVEL, type Choices } from './choices';
import { useOnlineBots } from './useOnlineBots';
import { newGameWords } from './words';

interface Props {
  game: GameModule;
  choices: Choices;
  change: (some: Partial<Choices>) => void;
}

function ThinkingField({ choices, change }: Omit<Props, 'game'>) {
  const text = useText(newGameWords);
  const times = THINK_SECONDS.map((value) => ({ value, label: text.seconds(value) }));
  return (
    <Segmented<number | 'clock'>
      label={text.thinking}
      options={clockOf(choices) ? [...times, { value: 'clock', label: text.byClock }] : times}
      value={thinkingOf(choices)}
      onChange={(thinking) => change({ thinking })}
    />
  );
}

/** Whom to play. Bots are offered while one that plays this game is online. */
export function OpponentFields({ game, choices, change }: Props) {
  const { opponent, level, challenge, bot } = choices;
  const text = useText(newGameWords);
  // The chosen bot stays on the list if it goes offline meanwhile.
  const bots = [...new Set([...useOnlineBots(game.id), ...(bot ? [challenge] : [])])];
  const kinds = [...OPPONENTS, ...(bots.length > 0 ? ['bot' as const] : [])];
  const kind = bot ? 'bot' : opponent;
  const hint = kind === 'friend' && challenge.trim() ? text.challengeHint : text.opponentHints[kind];

  function choose(value: Opponent | 'bot') {
    if (value === 'bot') change({ opponent: 'friend', bot: true, challenge: bots[0] });
    else change({ opponent: value, bot: false, challenge: bot ? '' : challenge });
  }

  return (
    <>
      <Segmented
        label={text.opponent}
        options={kinds.map((value) => ({ value, label: text.opponents[value] }))}
        value={kind}
        onChange={choose}
      />
      <p class="muted small new-game-hint">{isByLink({ opponent }) ? text.byLinkHint : hint}</p>
      {opponent === 'computer' && (
        <Segmented
          label={text.level(level, text.levels[level - 1] ?? '')}
          options={LEVELS.map((value) => ({ value, label: value }))}
          value={level}
          onChange={(value) => change({ level: value })}
        />
      )}
      {opponent === 'computer' && level === TOP_LEVEL && <ThinkingField choices={choices} change={change} />}
      {bot && (
        <Segmented
          label={text.onlineBots}
          options={bots.map((value) => ({ value, label: value }))}
          value={challenge}
          onChange={(value) => change({ challenge: value })}
        />
      )}
    </>
  );
}
