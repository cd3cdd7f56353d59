import { ChatPanel } from '../chat/ChatPanel';
import { PushSwitch } from '../push/PushSwitch';
import type { LiveGame } from '../store/games/gameStore';
import type { Side } from '../wire';

/** How a player keeps in touch with an opponent on another device: chat and, in correspondence, notifications. */
export function Contact({ live, side }: { live: LiveGame; side: Side }) {
  const { players, clock, status } = live.page.value;
  return (
    <>
      {clock?.daysPerTurn && status !== 'over' && <PushSwitch brief />}
      {players.first && players.second && <ChatPanel live={live} side={side} />}
    </>
  );
}
