/** Whether the page runs without a server. `igroteka site` marks the pages that it writes. */
export const isStaticEdition =
  typeof document !== 'undefined' && document.querySelector('meta[name=igroteka-edition][content=static]') !== null;
