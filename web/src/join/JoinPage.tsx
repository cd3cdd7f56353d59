import { useEffect } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { fetchInvitation, joinGame } from '../api/games';
import { isPassing } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import { useTask } from '../api/useTask';
import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage, useText } from '../i18n/language';
import { navigate, useAddress } from '../routing/navigation';
import { StorageNotice } from '../settings/data/StorageNotice';
import { NameField } from '../settings/NameField';
import { nameToSend } from '../settings/preferences';
import { store } from '../store';
import { askToPersist } from '../store/persistence';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { useTitle } from '../ui/useTitle';
import type { Invitation } from '../wire';
import { joinWords } from './words';
import './join.css';

function Offer({ invitation, accept }: { invitation: Invitation; accept: () => Promise<void> }) {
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
          {invitation.host ? (
            <>
              <bdi>{invitation.host}</bdi> {text.invites}
            </>
          ) : (
            text.invited
          )}
        </h1>
        <p>{describeTerms(invitation, language)}</p>
        <p class="row">
          <span class="muted">{text.side}</span>
          <game.SideIcon side={invitation.side} />
          {game.words[language].sides[invitation.side]}
        </p>
        <NameField />
        <StorageNotice />
        <ErrorNotice error={task.error} />
        <button type="submit" class="button primary" aria-disabled={task.busy}>
          {text.accept}
        </button>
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

  if (data?.status === 'open') return <Offer invitation={data} accept={accept} />;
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
    </MessagePage>
  );
}

/** Where an invitation leads. Opening it changes nothing: only the button takes the seat. */
export function JoinPage() {
  return store.can.hostFriends ? <Invited /> : <NotFound />;
}
