import './styles/index.css';
import { render } from 'preact';
import { followHistory } from './routing/navigation';
import { App } from './shell/App';
import { keepForOffline } from './shell/offline';
import { ignoreSecondTaps } from './ui/doubleTap';
import { followAppearance } from './ui/theme';

const root = document.getElementById('app');
if (root) {
  followAppearance();
  followHistory();
  ignoreSecondTaps();
  render(<App />, root);
  keepForOffline(import.meta.url);
}
