import manifest from '../package.json' with { type: 'json' };

/** The oldest browsers that work. `index.html`, `public/browser-check.js` and `docs/site.md` name the same ones. */
export const OLDEST_BROWSERS = manifest.browserslist.map((query) => query.replace('_saf', '').replace(' >= ', ''));
