import { Link } from 'wouter-preact';
import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import { store } from '../store';
import './player-name.css';

const words = messages(
  { bot: 'bot', guest: 'guest', anonymous: 'Anonymous' },
  { bot: 'бот', guest: 'гость', anonymous: 'Аноним' },
);

/** The server adds this to a guest's name that looks like an account's, for those who get only the text. */
const SERVERS_MARK = / \(guest\)$/;

interface Props {
  name: string | null;
  /** Whether the name is an account's. Any other name is one that a guest typed. */
  account: boolean;
  bot?: boolean;
  /** Inside a link or a button, which cannot hold another link. */
  plain?: boolean;
}

export const profileAddress = (name: string) => `/players/${encodeURIComponent(name)}`;

/** A person's name. A guest's has its mark in front, where no long name can push it out of sight. */
export function PlayerName({ name, account, bot = false, plain = false }: Props) {
  const text = useText(words);
  if (name === null || !store.can.accounts) return <>{name ?? text.anonymous}</>;
  const mark = account ? bot && text.bot : text.guest;
  return (
    <span class={account ? 'named account' : 'named guest'}>
      {mark && <span class="name-mark">{mark} </span>}
      {account && !plain ? (
        <Link href={profileAddress(name)}>{name}</Link>
      ) : (
        <bdi>{name.replace(SERVERS_MARK, '')}</bdi>
      )}
    </span>
  );
}
