import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import tseslint from 'typescript-eslint';

// Lowest first. A folder may import from its own layer and from those before it.
const SHARED_LAYERS = [
  ['engine'],
  ['settings', 'charts', 'python', 'words', 'dialogue', 'work'],
  ['syntax'],
  ['checker', 'solver'],
  ['assignments', 'advice'],
  ['marking'],
];
const PAGE_LAYERS = [['site'], ['storage'], ['components'], ['layouts', 'content', 'pages']];
const LAYERS = [...SHARED_LAYERS, ['course'], ...PAGE_LAYERS];

const folders = (names) => names.map((name) => `src/${name}`);
const filesIn = (names) => names.map((name) => `src/${name}/**`);

const importZones = [
  ...LAYERS.map((layer, index) => ({
    target: folders(layer),
    from: folders([...LAYERS.slice(index + 1).flat(), 'cli']),
  })),
  { target: 'src/cli', from: folders(['course', ...PAGE_LAYERS.flat()]) },
  { target: 'src/advice', from: 'src/assignments' },
  {
    target: ['src/site/**', 'src/storage/**', 'src/components/**/*.tsx'],
    from: 'src/course',
    message: 'It holds the answers, so only build-time code may import it.',
  },
];

const NO_DOM = ['window', 'document', 'localStorage', 'location', 'navigator'];

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  tseslint.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    ignores: ['**/*.astro/**'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx,astro}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }],
      'import-x/no-restricted-paths': ['error', { zones: importZones }],
    },
  },
  {
    // The console is compiled by tsc alone, so nothing it can import may need Astro or a page.
    files: filesIn([...SHARED_LAYERS.flat(), 'cli']).map((glob) => `${glob}/*.ts`),
    ignores: ['src/python/browser/**'],
    rules: {
      'no-restricted-globals': ['error', ...NO_DOM],
      'no-restricted-imports': ['error', { patterns: [{ regex: '^astro:|\\?(raw|url)$' }] }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.type="MetaProperty"][property.name=/^(env|glob)$/]',
          message: 'Only Vite provides this, and the console runs without Vite.',
        },
      ],
    },
  },
  {
    files: ['src/engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...NO_DOM, 'process', 'Date'],
      'no-restricted-imports': ['error', { patterns: [{ regex: '^(?!\\./)' }] }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression > [object.name="fc"][property.name="assert"]',
          message: 'Await it, or the test ends before the property is tried.',
        },
      ],
    },
  },
);
