import { useLoaded } from '../../api/useLoaded';
import { useText } from '../../i18n/language';
import { shareableUrl } from '../../routing/navigation';
import { choice } from '../../setting';
import { store } from '../../store';
import { signedIn } from '../../store/players/account';
import { privateLinkAddress } from '../../store/players/privateLink';
import { CopyField } from '../../ui/CopyField';
import { dataWords } from './words';

const safariRuleKnown = choice('safari-rule-known', [true, false], false);

/** Every browser on an iPhone is Safari inside. An app on the Home Screen is spared the rule. */
const hasSevenDayRule = () => navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;

function Blocked() {
  const text = useText(dataWords);
  return (
    <div class="notice warning stack" role="alert">
      <p>{store.can.joinDevices ? text.blockedKey : text.blockedData}</p>
      {store.can.joinDevices && <CopyField label={text.privateLink} value={shareableUrl(privateLinkAddress())} />}
    </div>
  );
}

/**
 * Warns, before something is begun, that the browser may not keep it. Safari's rule is told until the user has
 * acknowledged it, or `always`.
 */
export function StorageNotice({ always = false }: { always?: boolean }) {
  const text = useText(dataWords);
  const { data: outlastsReload } = useLoaded('storage', () => store.outlastsReload());
  // Signing in again brings everything back.
  if (signedIn()) return null;
  if (outlastsReload === false) return <Blocked />;
  if (!hasSevenDayRule() || (safariRuleKnown.get() && !always)) return null;
  return (
    <p class="notice small row spread">
      <span>
        {text.safari} {store.can.joinDevices ? text.safariKey : text.safariData}
      </span>
      {!always && (
        <button type="button" class="button compact" onClick={() => safariRuleKnown.set(true)}>
          {text.understood}
        </button>
      )}
    </p>
  );
}
