// The layers of src, lowest first. A folder imports only from itself and from the layers before its own.
const LAYERS = [
  ['edition', 'setting', 'wire'],
  ['routing', 'workers', 'i18n'],
  ['api'],
  ['store'],
  ['ui'],
  ['games'],
  ['chat', 'push', 'sharing'],
  ['settings', 'accounts'],
  ['board'],
  ['newgame', 'mygames'],
  ['lessons', 'analysis', 'lobby', 'ratings'],
  ['home', 'play', 'join', 'puzzles', 'editor', 'rules', 'archive'],
  ['tournaments'],
  ['shell', 'styles'],
  ['main'],
];

const anyOf = (names) => `^src/(${names.join('|')})[/.]`;

const oneWay = LAYERS.flatMap((layer, index) =>
  layer.map((name) => ({
    name: `layer-of-${name}`,
    severity: 'error',
    from: { path: anyOf([name]) },
    to: { path: '^src/', pathNot: anyOf([name, ...LAYERS.slice(0, index).flat()]) },
  })),
);

export default {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    ...oneWay,
    {
      name: 'folder-has-a-layer',
      severity: 'error',
      from: { path: '^src/', pathNot: anyOf(LAYERS.flat()) },
      to: {},
    },
    {
      name: 'games-are-apart',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/($1|common)/' },
    },
    {
      name: 'screens-ask-the-store',
      comment: 'A screen asks store.can what is possible, never which edition it is in.',
      severity: 'error',
      from: { pathNot: '^src/(store|routing|shell/offline)' },
      to: { path: '^src/edition' },
    },
  ],
  options: { includeOnly: '^src/', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
