import { useEffect, useId, useState } from 'preact/hooks';
import { fetchPosition } from '../api/positions';
import type { PositionReply } from '../api/types';
import { useTask } from '../api/useTask';
import type { GameModule, Setup } from '../games/game';
import { useText } from '../i18n/language';
import { ErrorNotice } from '../ui/ErrorNotice';
import { editorWords } from './words';

interface Props {
  game: GameModule;
  setup: Setup;
  onOpen: (state: PositionReply) => void;
}

/** The position string, to copy or to replace with another. */
export function PositionField({ game, setup: { ruleset, position }, onOpen }: Props) {
  const text = useText(editorWords);
  const id = useId();
  const task = useTask();
  const [typed, setTyped] = useState<string | null>(null);

  useEffect(() => {
    setTyped(null);
    task.dismiss();
  }, [position]);

  function submit(event: Event) {
    event.preventDefault();
    if (typed !== null) task.run(async () => onOpen(await fetchPosition({ ruleset, position: typed.trim() })));
  }

  return (
    <form class="field" onSubmit={submit}>
      <label class="field-label" for={id}>
        {text.positionString}
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={typed ?? position}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={typed === null}>
          {text.setUp}
        </button>
      </div>
      <ErrorNotice error={task.error} game={game} />
    </form>
  );
}
