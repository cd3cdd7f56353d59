import type { Task } from '../api/useTask';
import { useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { nameToSend } from '../settings/preferences';
import { store } from '../store';
import { lessonWords } from './words';

/** Starts a game against level 1 with no questions asked. The caller shows the task's error. */
export function FirstGameButton({ game, task, look }: { game: string; task: Task; look: string }) {
  async function start() {
    const id = await store.games.create({
      ruleset: game,
      opponent: 'computer',
      level: 1,
      side: 'first',
      name: nameToSend(),
    });
    navigate(`/game/${id}`);
  }
  return (
    <button type="button" class={`button ${look}`} onClick={() => task.run(start)}>
      {useText(lessonWords).firstGame}
    </button>
  );
}
