import { useTask } from '../../api/useTask';
import { describeTerms } from '../../games/terms';
import { useLanguage } from '../../i18n/language';
import { navigate } from '../../routing/navigation';
import { SharedLink } from '../../sharing/SharedLink';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { PlayerName } from '../../ui/PlayerName';
import type { LiveGame } from '../../store/games/gameStore';
import { isCutOff } from '../live/seat';
import { statusWords } from '../status/words';
import { invitationWords } from './words';
import './invite.css';

/** What the host sees until a friend joins. */
export function Invite({ live }: { live: LiveGame }) {
  const language = useLanguage();
  const text = invitationWords[language];
  const page = live.page.value;
  const cutOff = isCutOff(live);
  const task = useTask();
  async function withdraw() {
    await live.send({ type: 'abort' });
    navigate('/', { replace: true });
  }
  return (
    <div class="page invite">
      <div class="card stack">
        <h1>
          {page.challenge ? (
            <>
              {text.challenged} <PlayerName {...page.challenge.to} />
            </>
          ) : (
            text.title
          )}
        </h1>
        <p>{describeTerms(page, language)}</p>
        <p class="muted small">
          {page.challenge ? text.challengeHelp : text.help} {page.open && text.open}
        </p>
        {page.invite && !page.challenge && <SharedLink label={text.link} path={`/join/${page.id}#${page.invite}`} />}
        <p class={`notice invite-waiting ${cutOff ? 'warning' : ''}`} role="status">
          {cutOff ? statusWords[language].reconnecting : text.waiting}
        </p>
        <ErrorNotice error={task.error} />
        <button type="button" class="button quiet" onClick={() => task.run(withdraw)}>
          {page.challenge ? text.withdraw : text.cancel}
        </button>
      </div>
    </div>
  );
}
