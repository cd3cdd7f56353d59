import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../board/sound';
import { useText } from '../../i18n/language';
import type { LiveGame } from '../../store/games/gameStore';
import { announce } from '../../ui/announcer';
import type { GameStateClock, Side } from '../../wire';
import { formatClock, millisLeft } from './clockTime';
import { playerWords } from './words';

const TICK_MILLIS = 100;
const LOW_MILLIS = 20_000;
const HOUR_MILLIS = 3_600_000;

interface Props {
  live: LiveGame;
  clock: GameStateClock;
  side: Side;
  sideName: string;
  mine: boolean;
}

export function ClockFace({ live, clock, side, sideName, mine }: Props) {
  const text = useText(playerWords);
  const read = () => millisLeft(clock, side, live.elapsed());
  const left = useSignal(read());
  const running = clock.running === side && live.connection.value !== 'lost';
  const hours = Math.floor(left.value / HOUR_MILLIS);
  const low = left.value < LOW_MILLIS;
  useEffect(() => {
    const tick = () => (left.value = read());
    tick();
    if (!running) return undefined;
    const timer = setInterval(tick, TICK_MILLIS);
    return () => clearInterval(timer);
  }, [clock, running]);
  useEffect(() => {
    if (!low || !running || !mine) return;
    playSound('attention');
    announce(text.lowTime(Math.round(left.value / 1000)));
  }, [low]);
  return (
    <span
      class={`clock ${running ? 'running' : ''} ${low ? 'low' : ''}`}
      role="timer"
      aria-label={text.timeLeft(sideName)}
    >
      {hours >= 24 ? text.days(Math.floor(hours / 24), hours % 24) : formatClock(left.value)}
    </span>
  );
}
