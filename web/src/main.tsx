import './styles/index.css';
import { render } from 'preact';
import { resumeSavingAnalyses } from './analysis/saving/resume';
import { followHistory } from './routing/navigation';
import { keepForOffline, reloadWhenFilesAreGone } from './shell/offline';
import { isEmbedded, Root } from './shell/Root';
import { store } from './store';
import { ignoreSecondTaps } from './ui/doubleTap';
import { followAppearance } from './ui/theme';
import { warmUp } from './workers';

/** What the site does for its player in the background. A board in somebody else's page does none of it. */
function keepHouse() {
  // Neither the single file nor the development server has a release's files to keep.
  if (import.meta.env.MODE === 'production') {
    keepForOffline(import.meta.url);
    reloadWhenFilesAreGone(import.meta.url);
  }
  if (store.can.accounts)
    void import('./push/subscription').then(
      (push) => push.keepSubscribed(),
      () => undefined,
    );
  resumeSavingAnalyses();
}

const root = document.getElementById('app');
if (root) {
  followAppearance();
  followHistory();
  ignoreSecondTaps();
  render(<Root />, root);
  if (!isEmbedded()) keepHouse();
  warmUp();
}
