import { useState } from 'preact/hooks';
import { useText } from '../i18n/language';
import { Confirm } from '../ui/Confirm';
import { chatWords } from './words';

interface Props {
  blocked: boolean;
  quiet?: boolean;
  onChange: (blocked: boolean) => void;
}

/** A button that blocks a player, after saying what that does, or unblocks them. */
export function BlockSwitch({ blocked, quiet, onChange }: Props) {
  const text = useText(chatWords);
  const [asking, setAsking] = useState(false);
  function block() {
    setAsking(false);
    onChange(true);
  }
  return (
    <>
      <button
        type="button"
        class={quiet ? 'button quiet compact' : 'button'}
        onClick={() => (blocked ? onChange(false) : setAsking(true))}
      >
        {blocked ? text.unblock : text.block}
      </button>
      {asking && (
        <Confirm question={text.blockQuestion} verb={text.block} onConfirm={block} onClose={() => setAsking(false)}>
          <p>{text.blockEffect}</p>
        </Confirm>
      )}
    </>
  );
}
