import { useState } from 'preact/hooks';
import { useTask, type Task } from '../api/useTask';
import { useText } from '../i18n/language';
import type { LiveGame } from '../store/games/gameStore';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import type { Side } from '../wire';
import { BlockSwitch } from './BlockSwitch';
import { ChatLines } from './ChatLines';
import { useChat, type LiveChat } from './useChat';
import { chatWords } from './words';
import './chat.css';

function LineForm({ write, task }: Pick<LiveChat, 'write'> & { task: Task }) {
  const text = useText(chatWords);
  const [draft, setDraft] = useState('');

  // The line stays in the field until the server has it, and what was typed meanwhile stays after that.
  function submit(event: Event) {
    event.preventDefault();
    if (!draft.trim()) return;
    task.run(async () => {
      await write(draft);
      setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
    });
  }

  return (
    <form class="chat-form" onSubmit={submit}>
      <input
        class="input"
        aria-label={text.message}
        placeholder={text.placeholder}
        autocomplete="off"
        enterkeyhint="send"
        value={draft}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <button type="submit" class="button icon-only" aria-label={text.send} title={text.send} aria-disabled={task.busy}>
        <Icon name="next" />
      </button>
    </form>
  );
}

/** The chat of a game, for the player of one side. */
export function ChatPanel({ live, side }: { live: LiveGame; side: Side }) {
  const text = useText(chatWords);
  const task = useTask();
  const { chat, write, change } = useChat(live);
  if (!chat) return null;
  const { muted, blocked } = chat;
  return (
    <section class="chat" aria-label={text.chat}>
      <div class="chat-head">
        <h2>{text.chat}</h2>
        {!blocked && (
          <button type="button" class="button quiet compact" onClick={() => task.run(() => change({ muted: !muted }))}>
            {muted ? text.unmute : text.mute}
          </button>
        )}
        <BlockSwitch quiet blocked={blocked} onChange={(value) => task.run(() => change({ blocked: value }))} />
      </div>
      <ChatLines lines={chat.lines} side={side} />
      {(muted || blocked) && <p class="muted small">{blocked ? text.blocked : text.muted}</p>}
      <ErrorNotice error={task.error} />
      {!blocked && <LineForm write={write} task={task} />}
    </section>
  );
}
