import type { OfferKind } from '../../api/types';
import { useText } from '../../i18n/language';
import { useRevealed } from '../../ui/useRevealed';
import { isPlayer, offerToMe } from '../live/seat';
import type { Commands } from '../live/useCommands';
import type { LiveGame } from '../../store/games/gameStore';
import { offerWords } from './words';

function Received({ kind, commands }: { kind: OfferKind; commands: Commands }) {
  const text = useText(offerWords);
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="notice warning row spread">
      <strong role="alert">{text.received[kind]}</strong>
      <span class="row">
        <button type="button" class="button compact primary" onClick={() => commands.offer(kind, 'accept')}>
          {text.accept}
        </button>
        <button type="button" class="button compact" onClick={() => commands.offer(kind, 'decline')}>
          {text.decline}
        </button>
      </span>
    </div>
  );
}

/** The offer that stands between two friends, or the news that mine was declined. */
export function OfferPrompt({ live, commands }: { live: LiveGame; commands: Commands }) {
  const page = live.page.value;
  const text = useText(offerWords);
  const received = offerToMe(page);
  if (received) return <Received kind={received} commands={commands} />;
  if (!isPlayer(page)) return null;
  if (page.offer) {
    const { kind } = page.offer;
    return (
      <div class="notice row spread">
        <span role="status">{text.made[kind]}</span>
        <button type="button" class="button compact" onClick={() => commands.offer(kind, 'decline')}>
          {text.withdraw}
        </button>
      </div>
    );
  }
  return null;
}
