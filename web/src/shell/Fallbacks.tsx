import type { ComponentChildren } from 'preact';
import { useText } from '../i18n/language';
import { uiWords } from '../ui/words';
import { useTitle } from './useTitle';
import { shellWords } from './words';

/** A page that has only something to say, and the way home. */
export function MessagePage({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      {children}
      <p>
        <a href="/">{useText(uiWords).home}</a>
      </p>
    </div>
  );
}

export function NotFound() {
  const text = useText(shellWords);
  return (
    <MessagePage title={text.notFound}>
      <p>{text.notFoundHelp}</p>
    </MessagePage>
  );
}

export function Broken() {
  const text = useText(shellWords);
  return (
    <MessagePage title={text.broken}>
      <p>{text.brokenHelp}</p>
      <p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {text.reload}
        </button>
      </p>
    </MessagePage>
  );
}
