import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../i18n/language';
import { IconButton } from './IconButton';
import { uiWords } from './words';
import './dialog.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in sight while the rest scrolls. */
  footer?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet at the foot of the screen. */
export function Dialog({ title, onClose, children, footer }: Props) {
  const text = useText(uiWords);
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing before removal is what returns the focus to the button that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && onClose()}
      onPointerDown={(event) => (pressedOutside.current = event.target === element.current)}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {footer && <div class="dialog-foot">{footer}</div>}
    </dialog>
  );
}
