import { useEffect } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { declineChallenge, fetchInvitation, joinGame } from '../api/games';
import { isPassing } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import { useTask } from '../api/useTask';
import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage, useText } from '../i18n/language';
import { currentAddress, navigate, useAddress } from '../routing/navigation';
import { StorageNotice } from '../settings/data/StorageNotice';
import { NameField } from '../settings/NameField';
import { nameToSend } from '../settings/preferences';
import { store } from '../store';
import { askToPersist } from '../store/persistence';
import { signedIn, signInAddress } from '../store/players/account';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { PlayerName } from '../ui/PlayerName';
import { useTitle } from '../ui/useTitle';
import type { Invitation } from '../wire';
import { joinWords } from './words';
import './join.css';

function SignInLink({ label }: { label: string }) {
  return (
    <Link class="button primary" href={signInAddress(currentAddress())}>
      {label}
    </Link>
  );
}

interface OfferProps {
  invitation: Invitation;
  accept: () => Promise<void>;
  decline: () => Promise<void>;
}

function Offer({ invitation, accept, decline }: OfferProps) {
  const language = useLanguage();
  const text = joinWords[language];
  const game = gameOf(invitation.ruleset);
  const task = useTask();
  useTitle(text.title);
  function submit(event: Event) {
    event.preventDefault();
    task.run(accept);
  }
  return (
    <div class="page join">
      <form class="card stack" onSubmit={submit}>
        <div class="join-cover" aria-hidden="true">
          <game.Cover />
        </div>
        <h1>
          {invitation.host.name ? (
            <>
              <PlayerName {...invitation.host} /> {invitation.challenge ? text.challenges : text.invites}
            </>
          ) : (
            text.invited
          )}
        </h1>
        <p>{describeTerms(invitation, language)}</p>
        {invitation.start && <p class="notice">{text.fromPosition}</p>}
        <p class="row">
          <span class="muted">{text.side}</span>
          <game.SideIcon side={invitation.side} />
          {game.words[language].sides[invitation.side]}
        </p>
        {!invitation.rated && <NameField />}
        <StorageNotice />
        <ErrorNotice error={task.error} />
        {invitation.rated && !signedIn() ? (
          <SignInLink label={text.signIn} />
        ) : (
          <button type="submit" class="button primary" aria-disabled={task.busy}>
            {text.accept}
          </button>
        )}
        {invitation.challenge && (
          <button type="button" class="button" onClick={() => task.run(decline)}>
            {text.decline}
          </button>
        )}
        <Link class="button quiet" href={`/rules/${game.id}`}>
          {text.rules}
        </Link>
      </form>
    </div>
  );
}

function Invited() {
  const text = useText(joinWords);
  const { id = '' } = useParams();
  const invite = useAddress().fragment || undefined;
  const { data, error, reload } = useLoaded(`${id}#${invite}`, () => fetchInvitation(id, { invite }));
  const enter = () => navigate(`/game/${id}`, { replace: true });
  useEffect(() => {
    if (data?.status === 'mine') enter();
  }, [data]);

  async function accept() {
    askToPersist();
    // A failure may mean that the seat has just gone, so the invitation is read again.
    await joinGame(id, { invite, name: nameToSend() }).then(enter, (failure: unknown) => {
      reload();
      throw failure;
    });
  }

  async function decline() {
    await declineChallenge(id);
    navigate('/', { replace: true });
  }

  if (data?.status === 'open') return <Offer invitation={data} accept={accept} decline={decline} />;
  if (data?.status === 'cancelled') return <MessagePage title={text.cancelled}>{text.cancelledHelp}</MessagePage>;
  if (data?.status === 'taken') {
    return (
      <MessagePage title={text.taken}>
        <p>{text.takenHelp}</p>
        <p>
          <Link class="button primary" href={`/game/${id}`}>
            {text.watch}
          </Link>
        </p>
      </MessagePage>
    );
  }
  if (!error) return <Loading />;
  return (
    <MessagePage title={text.title}>
      <ErrorNotice error={error} onRetry={isPassing(error) ? reload : undefined} />
      {error.code === 'not-challenged' && !signedIn() && (
        <p>
          <SignInLink label={text.signIn} />
        </p>
      )}
    </MessagePage>
  );
}

/** Where an invitation leads. Opening it changes nothing: only the button takes the seat. */
export function JoinPage() {
  return store.can.hostFriends ? <Invited /> : <NotFound />;
}
