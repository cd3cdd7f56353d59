/** `igroteka site` marks the page that it writes. A page without the mark comes from a server. */
export const edition: 'static' | 'hosted' =
  'document' in globalThis && document.querySelector('meta[name="igroteka-edition"][content="static"]')
    ? 'static'
    : 'hosted';
