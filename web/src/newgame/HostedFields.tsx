import { Link } from 'wouter-preact';
import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import { useAddress } from '../routing/navigation';
import { signedIn, signInAddress } from '../store/players/account';
import { Switch } from '../ui/Switch';
import type { Choices } from './choices';

const words = messages(
  {
    challenge: 'Challenge a player by name (optional)',
    open: 'Open challenge',
    openHint: 'Anyone can accept it on the home page',
    rated: 'Rated game',
    ratedHint: 'Anyone may watch, and moves cannot be taken back',
    signIn: 'Sign in to play for a rating',
  },
  {
    challenge: 'Вызвать игрока по имени (необязательно)',
    open: 'Открытый вызов',
    openHint: 'Его сможет принять любой на главной странице',
    rated: 'На рейтинг',
    ratedHint: 'Партию видят все, ходы назад не берут',
    signIn: 'Войдите, чтобы играть на рейтинг',
  },
);

interface Props {
  choices: Choices;
  fromStart: boolean;
  change: (some: Partial<Choices>) => void;
}

/** Who may take the other seat of a game that the server holds, and whether it counts. */
export function HostedFields({ choices: { challenge, bot, open, rated }, fromStart, change }: Props) {
  const text = useText(words);
  const { url } = useAddress();
  const account = signedIn();
  return (
    <>
      {!bot && (
        <label class="field">
          <span class="field-label">{text.challenge}</span>
          <input
            class="input"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={challenge}
            onInput={(event) => change({ challenge: event.currentTarget.value })}
          />
        </label>
      )}
      {!challenge.trim() && (
        <Switch label={text.open} hint={text.openHint} checked={open} onChange={(value) => change({ open: value })} />
      )}
      {fromStart && account && (
        <Switch
          label={text.rated}
          hint={text.ratedHint}
          checked={rated}
          onChange={(value) => change({ rated: value })}
        />
      )}
      {fromStart && !account && (
        <Link class="small" href={signInAddress(url)}>
          {text.signIn}
        </Link>
      )}
    </>
  );
}
