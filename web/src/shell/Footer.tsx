import { useText } from '../i18n/language';
import { store } from '../store';
import { Icon } from '../ui/Icon';
import { worksOffline } from './offline';
import { shellWords } from './words';

export function Footer() {
  const text = useText(shellWords);
  return (
    <footer class="site-footer row muted small">
      {worksOffline.value && (
        <>
          <Icon name="check" />
          <span>{store.can.hostFriends ? text.partlyOffline : text.worksOffline}</span>
        </>
      )}
    </footer>
  );
}
