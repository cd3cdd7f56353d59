import { useEffect, useState } from 'preact/hooks';
import type { Clock } from '../api/types';
import type { Side } from '../api/view';
import { playSound } from '../board/sound';
import { useText } from '../i18n/language';
import { announce } from '../ui/announcer';
import { formatClock, millisLeft } from './clockTime';
import { playWords } from './words';

const TICK_MILLIS = 100;
const LOW_MILLIS = 20_000;

interface Props {
  clock: Clock;
  receivedAt: number;
  side: Side;
  sideName: string;
  mine: boolean;
}

export function ClockFace({ clock, receivedAt, side, sideName, mine }: Props) {
  const text = useText(playWords);
  const [, rerender] = useState(0);
  const running = clock.running === side;
  const left = millisLeft(clock, side, Date.now() - receivedAt);
  const low = left < LOW_MILLIS;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => rerender((count) => count + 1), TICK_MILLIS);
    return () => clearInterval(timer);
  }, [running]);
  useEffect(() => {
    if (!low || !running || !mine) return;
    playSound('attention');
    announce(text.lowTime(Math.round(left / 1000)));
  }, [low]);
  return (
    <span
      class={`clock ${running ? 'running' : ''} ${low ? 'low' : ''}`}
      role="timer"
      aria-label={text.timeLeft(sideName)}
    >
      {formatClock(left)}
    </span>
  );
}
