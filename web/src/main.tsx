import './styles/index.css';
import { render } from 'preact';
import { resumeSavingAnalyses } from './analysis/saving/resume';
import { followHistory } from './routing/navigation';
import { App } from './shell/App';
import { keepForOffline, reloadWhenFilesAreGone } from './shell/offline';
import { store } from './store';
import { ignoreSecondTaps } from './ui/doubleTap';
import { followAppearance } from './ui/theme';
import { warmUp } from './workers';

const root = document.getElementById('app');
if (root) {
  followAppearance();
  followHistory();
  ignoreSecondTaps();
  render(<App />, root);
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
  warmUp();
}
