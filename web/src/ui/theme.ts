import { effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { language } from '../i18n/language';
import { choice } from '../setting';

export const theme = choice('theme', ['system', 'light', 'dark'], 'system');

/** How many things want the light theme just now, because they are for paper or for a file. */
const wantingLight = signal(0);

const wantLight = () => void (wantingLight.value = wantingLight.peek() + 1);
const releaseLight = () => void (wantingLight.value = wantingLight.peek() - 1);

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
    root.dataset.theme = wantingLight.value > 0 ? 'light' : shownTheme();
    const background = getComputedStyle(root).getPropertyValue('--bg');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
  }
  effect(apply);
  darkDevice().addEventListener('change', apply);
  addEventListener('beforeprint', wantLight);
  addEventListener('afterprint', releaseLight);
}

/** Keeps a page that previews paper light. */
export function useLightTheme(): void {
  useLayoutEffect(() => {
    wantLight();
    return releaseLight;
  }, []);
}

/** Lets `read` see the light theme's styles. The browser paints nothing meanwhile. */
export function inLightTheme<T>(read: () => T): T {
  wantLight();
  try {
    return read();
  } finally {
    releaseLight();
  }
}
