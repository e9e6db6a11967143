const js = require('@eslint/js');
const ts = require('typescript-eslint');
const { circles } = require('./scripts/lint-circles');
const { layers } = require('./scripts/lint-layers');

const PURE = 'Rules are pure: hand in time, dice and files from outside.';
const APART = 'A test that starts a process or a real terminal belongs in test/processes/.';

module.exports = ts.config(
  { ignores: ['dist', 'test/frozen'] },
  js.configs.recommended,
  ts.configs.recommended,
  // Lazy `require` keeps start-up short, and the plain scripts are CommonJS.
  { rules: { '@typescript-eslint/no-require-imports': 'off', eqeqeq: 'error' } },
  {
    files: ['**/*.js', '**/*.mjs'],
    languageOptions: {
      globals: Object.fromEntries(
        [
          'require',
          'module',
          'process',
          'console',
          '__dirname',
          'fetch',
          'setTimeout',
          'setImmediate',
        ].map((name) => [name, 'readonly']),
      ),
    },
  },
  {
    files: ['test/**/*.ts'],
    ignores: ['test/processes/**', 'test/support/{servers,tmux,tools}.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'child_process$|/(servers|tmux|tools|soak/kills)$|/dist(/|$)',
              message: APART,
            },
            { regex: '/shell$', importNames: ['BIN'], message: APART },
          ],
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { worldgame: { rules: { layers, circles } } },
    rules: {
      'worldgame/layers': 'error',
      'worldgame/circles': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/{core,rules,content,game,bots}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'console', 'fetch', 'require', 'globalThis', 'crypto', 'Intl']
          .concat(['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate'])
          .map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURE },
        { property: 'localeCompare', message: PURE },
        { property: 'toLocaleString', message: PURE },
      ],
      'no-restricted-imports': [
        'error',
        {
          paths: [
            { name: 'node:crypto', allowImportNames: ['createHash'], message: PURE },
            { name: 'rot-js', allowImportNames: ['FOV'], message: PURE },
          ],
          patterns: [
            {
              regex: '^(?!\\.|pure-rand/|(zod|rot-js|fastest-levenshtein|node:crypto)$)',
              message: PURE,
            },
          ],
        },
      ],
    },
  },
);
