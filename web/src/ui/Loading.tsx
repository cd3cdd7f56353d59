import { useText } from '../i18n/language';
import { uiWords } from './words';
import './loading.css';

export function Loading() {
  return (
    <p class="loading muted late" role="status">
      {useText(uiWords).loading}
    </p>
  );
}
