import { useEffect } from 'preact/hooks';
import { useText } from '../i18n/language';
import { uiWords } from './words';

/** Names the browser's tab after the page. */
export function useTitle(title?: string): void {
  const { product } = useText(uiWords);
  useEffect(() => {
    document.title = title ? `${title} · ${product}` : product;
  }, [title, product]);
}
