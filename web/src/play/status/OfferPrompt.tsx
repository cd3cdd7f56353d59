import { useText } from '../../i18n/language';
import type { FullGame } from '../../store/games/gameStore';
import { useRevealed } from '../../ui/useRevealed';
import type { OfferKind } from '../../wire';
import { isByLink, offerToMe } from '../live/seat';
import type { Commands } from '../live/useCommands';
import { offerWords } from './words';

interface Props {
  page: FullGame;
  commands: Commands;
}

/** It comes unasked, so it moves no other button, and takes no tap that was meant for something else. */
export function ReceivedOffer({ page, commands }: Props) {
  const text = useText(offerWords);
  const kind = offerToMe(page);
  if (!kind) return null;
  return (
    <div key={kind} class="notice warning offer sudden">
      <strong role="alert">{text.received[kind]}</strong>
      <button type="button" class="button compact primary" onClick={() => commands.offer(kind, 'accept')}>
        {text.accept}
      </button>
      <button type="button" class="button compact" onClick={() => commands.offer(kind, 'decline')}>
        {text.decline}
      </button>
    </div>
  );
}

function Standing({ page, kind, commands }: Props & { kind: OfferKind }) {
  const text = useText(offerWords);
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="notice offer sudden">
      <span role="status">{text.made[kind]}</span>
      {/* A link that has been sent cannot be called back. */}
      {!isByLink(page) && (
        <button type="button" class="button compact" onClick={() => commands.offer(kind, 'decline')}>
          {text.withdraw}
        </button>
      )}
    </div>
  );
}

/** My offer while it stands, and then what became of the last offer that was not granted. */
export function OfferNews({ page, commands }: Props) {
  const text = useText(offerWords);
  const { offer, closedOffer: closed, mine } = page;
  if (offer) return mine.includes(offer.by) ? <Standing page={page} kind={offer.kind} commands={commands} /> : null;
  if (!closed || mine.length === 0) return null;
  // Whoever closed the offer knows what they did.
  if (mine.includes(closed.by) === (closed.fate === 'withdrawn')) return null;
  return (
    <p class="notice offer" role="alert">
      {text[closed.fate][closed.kind]}
    </p>
  );
}
