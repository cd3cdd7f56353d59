import './styles/index.css';
import { render } from 'preact';
import { App } from './shell/App';
import { followAppearance } from './shell/theme';

followAppearance();
const root = document.getElementById('app');
if (root) render(<App />, root);
