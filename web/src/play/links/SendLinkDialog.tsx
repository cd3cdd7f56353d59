import { useEffect } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import { useText } from '../../i18n/language';
import { NameField } from '../../settings/NameField';
import { nameToSend } from '../../settings/preferences';
import { PasteLinkField } from '../../sharing/PasteLinkField';
import { SharedLink } from '../../sharing/SharedLink';
import type { FullGame, GameLinks } from '../../store/games/gameStore';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { isMyTurn } from '../live/seat';
import { addressOf } from './gameLink';
import { linkWords } from './words';

function purposeOf(page: FullGame) {
  if (page.outcome) return 'over';
  if (!isMyTurn(page)) return page.turns.length === 0 ? 'invite' : 'move';
  return page.offer && page.mine.includes(page.offer.by) ? 'offer' : 'nothing';
}

export function SendLinkDialog({ links, page, onClose }: { links: GameLinks; page: FullGame; onClose: () => void }) {
  const text = useText(linkWords);
  const name = nameToSend();
  const { data, error, reload } = useLoaded(`${page.version}`, async () => addressOf(await links.make(page.id, name)));
  useEffect(reload, [name]);
  return (
    <Dialog title={text.send} onClose={onClose}>
      <p>{text.help[purposeOf(page)]}</p>
      <ErrorNotice error={error} />
      {data && !error && <SharedLink label={text.link} path={data} />}
      {page.turns.length <= 2 && <NameField />}
      {!page.outcome && <PasteLinkField label={text.reply} />}
    </Dialog>
  );
}
