import { useText } from '../../i18n/language';
import { Icon } from '../../ui/Icon';
import { boardWords } from '../words';

/** For a dialog, since a phone's `Stepper` has no room to flip the board. */
export function FlipButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="flip" />
      {useText(boardWords).flip}
    </button>
  );
}
