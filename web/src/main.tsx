import './styles/index.css';
import { render } from 'preact';
import { followHistory } from './routing/navigation';
import { App } from './shell/App';
import { ignoreSecondTaps } from './ui/doubleTap';
import { followAppearance } from './ui/theme';

followAppearance();
followHistory();
ignoreSecondTaps();
const root = document.getElementById('app');
if (root) render(<App />, root);
