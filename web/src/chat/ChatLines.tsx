import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../i18n/language';
import type { ChatLine, Side } from '../wire';
import { chatWords } from './words';

const PEEK_MILLIS = 6000;
/** The height of the controls that a phone keeps at the foot of its screen. */
const COVERED_PIXELS = 64;

/** The lines so far. On a phone they are below the board, so one that arrives out of sight also shows at the top. */
export function ChatLines({ lines, side }: { lines: ChatLine[]; side: Side }) {
  const text = useText(chatWords);
  const box = useRef<HTMLDivElement>(null);
  const last = lines[lines.length - 1];
  const seen = useRef(last?.number ?? 0);
  const [peek, setPeek] = useState<string>();

  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);

  useEffect(() => {
    const isNew = last && last.number > seen.current && last.side !== side;
    seen.current = Math.max(seen.current, last?.number ?? 0);
    const isHidden = (box.current?.getBoundingClientRect().bottom ?? 0) > innerHeight - COVERED_PIXELS;
    setPeek(isNew && isHidden ? last.text : undefined);
    const timer = setTimeout(() => setPeek(undefined), PEEK_MILLIS);
    return () => clearTimeout(timer);
  }, [last?.number]);

  function reveal() {
    setPeek(undefined);
    box.current?.scrollIntoView({ block: 'center' });
  }

  return (
    <>
      <div ref={box} class="chat-lines" role="log" aria-label={text.chat} tabIndex={lines.length > 0 ? 0 : undefined}>
        {lines.map((line) => (
          <p key={line.number} class={line.side === side ? 'chat-line own' : 'chat-line'}>
            <span class="visually-hidden">{line.side === side ? text.you : text.opponent}: </span>
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {peek && (
        <button type="button" class="chat-peek" onClick={reveal}>
          <b>{text.opponent}:</b> <bdi>{peek}</bdi>
        </button>
      )}
    </>
  );
}
