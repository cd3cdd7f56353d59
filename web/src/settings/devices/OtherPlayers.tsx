import { useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { navigate } from '../../routing/navigation';
import { signedIn } from '../../store/players/account';
import { joinPlayer, otherPlayers, switchToPlayer } from '../../store/players/players';
import { Confirm } from '../../ui/Confirm';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Counts } from '../Counts';
import { deviceWords } from './words';

/** The way back to whatever this browser had before it switched to a private link. */
export function OtherPlayers() {
  const text = useText(deviceWords);
  const { data: players = [], error, reload } = useLoaded('players', otherPlayers);
  const task = useTask();
  const [joining, setJoining] = useState<string>();
  function change(how: (key: string) => void | Promise<void>, key: string) {
    setJoining(undefined);
    task.run(async () => {
      await how(key);
      navigate('/games');
    });
  }
  if (players.length === 0 && !error) return null;
  return (
    <section class="card stack">
      <h2>{text.putAside}</h2>
      <p class="muted">{text.putAsideHelp}</p>
      {players.map((player) => (
        <div key={player.id} class="field">
          <Counts of={player} />
          <p class="row">
            {!signedIn() && (
              <button type="button" class="button" onClick={() => change(switchToPlayer, player.key)}>
                {text.switchBack}
              </button>
            )}
            <button type="button" class="button" onClick={() => setJoining(player.key)}>
              {text.joinPresent}
            </button>
          </p>
        </div>
      ))}
      <ErrorNotice error={error ?? task.error} onRetry={error && reload} />
      {joining && (
        <Confirm
          question={text.joinQuestion}
          verb={text.join}
          onConfirm={() => change(joinPlayer, joining)}
          onClose={() => setJoining(undefined)}
        >
          <p>{signedIn() ? text.addToAccountHelp : text.joinWarning}</p>
        </Confirm>
      )}
    </section>
  );
}
