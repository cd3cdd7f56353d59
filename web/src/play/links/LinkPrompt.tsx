import { useText } from '../../i18n/language';
import { Icon } from '../../ui/Icon';
import { linkWords } from './words';
import './links.css';

/** The opponent is to move, which they can do only once they have the link. */
export function LinkPrompt({ onSend }: { onSend: () => void }) {
  const text = useText(linkWords);
  return (
    <div class="link-prompt">
      <span class="muted">{text.theirTurn}</span>
      <button type="button" class="button compact primary" onClick={onSend}>
        <Icon name="link" />
        {text.send}
      </button>
    </div>
  );
}
