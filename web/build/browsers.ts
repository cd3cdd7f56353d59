/** The oldest browsers that work. `index.html`, `public/browser-check.js` and `docs/site.md` name the same ones. */
export const OLDEST_BROWSERS = ['safari15.4', 'ios15.4', 'chrome108', 'firefox104'];
