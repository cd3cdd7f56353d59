import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TOO_NEW = 'The oldest browsers that we support lack this.';

export default defineConfig(
  { ignores: ['target'] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['scripts/**', '*.js'], languageOptions: { globals: globals.node } },
  { files: ['public/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // The build lowers new syntax for the browsers in package.json, but adds no missing function.
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.{test,contract}.ts', '**/testing.ts'],
    extends: [compat.configs['flat/recommended']],
    settings: { lintAllEsApis: true },
    rules: {
      // What that plugin misses. Functions later than ES2023 are unknown to tsc.
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', property: 'any', message: TOO_NEW },
        { object: 'AbortSignal', property: 'timeout', message: TOO_NEW },
        { object: 'crypto', property: 'randomUUID', message: 'Plain HTTP lacks this.' },
        { object: 'URL', property: 'canParse', message: TOO_NEW },
        { object: 'URL', property: 'parse', message: TOO_NEW },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'Literal[regex.flags=/v/]', message: TOO_NEW },
        {
          selector:
            'CallExpression > MemberExpression[property.name=/^(toSorted|toReversed|toSpliced|with|checkVisibility|showPopover)$/]',
          message: TOO_NEW,
        },
      ],
    },
  },
);
