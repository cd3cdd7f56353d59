import { effect } from '@preact/signals';
import { language } from '../i18n/language';
import { choice } from '../setting';

export const theme = choice('theme', ['system', 'light', 'dark'], 'system');

const darkDevice = () => matchMedia('(prefers-color-scheme: dark)');

function shownTheme(): 'light' | 'dark' {
  const chosen = theme.get();
  if (chosen !== 'system') return chosen;
  return darkDevice().matches ? 'dark' : 'light';
}

export function toggleTheme(): void {
  theme.set(shownTheme() === 'dark' ? 'light' : 'dark');
}

/** Keeps the document's theme and language as the settings and the device say. */
export function followAppearance(): void {
  const root = document.documentElement;
  function apply() {
    root.lang = language.get();
    root.dataset.theme = shownTheme();
    const background = getComputedStyle(root).getPropertyValue('--bg');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
  }
  effect(apply);
  darkDevice().addEventListener('change', apply);
}
