import type { ComponentChildren } from 'preact';
import { useText } from '../i18n/language';
import { Dialog } from './Dialog';
import { uiWords } from './words';

interface Props {
  question: string;
  /** Names the deed, on the button that does it. */
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, verb, onConfirm, onClose, children }: Props) {
  const footer = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {useText(uiWords).cancel}
      </button>
      <button type="button" class="button danger" onClick={onConfirm}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog title={question} onClose={onClose} footer={footer}>
      {children}
    </Dialog>
  );
}
