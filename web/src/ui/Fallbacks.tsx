import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import { useText } from '../i18n/language';
import { useTitle } from './useTitle';
import { uiWords } from './words';

/** A page that has only something to say, and the way home. */
export function MessagePage({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      {children}
      <p>
        <Link href="/">{useText(uiWords).home}</Link>
      </p>
    </div>
  );
}

export function NotFound() {
  const text = useText(uiWords);
  return (
    <MessagePage title={text.notFound}>
      <p>{text.notFoundHelp}</p>
    </MessagePage>
  );
}

export function Broken() {
  const text = useText(uiWords);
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
