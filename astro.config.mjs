import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig, passthroughImageService } from 'astro/config';
import { lessons, underBase } from './scripts/lessons-integration.ts';
import { offline } from './scripts/offline-integration.ts';
import { python } from './scripts/python-integration.ts';
import { explainTerms } from './src/course/explain-terms.ts';

// Astro would let another tool's BASE_URL take the place of the base in every link.
delete process.env.BASE_URL;

const baseFolder = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');
const base = baseFolder ? `/${baseFolder}/` : '/';

// Nearly every island needs these. Apart, they are twenty tiny files that compress badly.
const COMMON_MODULES = [
  /node_modules.preact.(dist|hooks|jsx-runtime)/,
  /vite.preload-helper/,
  /src.engine.(letters|round|choose|random|sitting|hangman)\.ts/,
  /src.(dialogue.wording|charts.percent|storage.(storage|progress))\.ts/,
  /src.site.(links|word-list|random-seed)\.ts/,
  /src.components.(common.plain-typing|islands.fruits|lesson.tick-lessons|games.board.WordTiles)\.ts/,
];
const COMMON_CHUNKS = [
  {
    name: 'basics',
    test: (/** @type {string} */ id) => COMMON_MODULES.some((name) => name.test(id)),
  },
  // Each takes along what it imports, unless an earlier one has it.
  { name: 'match', test: /src.engine.match\.ts/ },
  { name: 'supplies-wording', test: /src.dialogue.supplies-wording\.ts/ },
  { name: 'board', test: /games.board.(Keyboard|Reply|use-[\w-]+)\.ts/ },
  { name: 'round-board', test: /games.board.RoundBoard\.ts/ },
  { name: 'turn-board', test: /games.board.TurnBoard\.ts/ },
];

export default defineConfig({
  output: 'static',
  base,
  trailingSlash: 'ignore',
  // Astro's default drops the space at a line break beside an inline tag.
  compressHTML: true,
  devToolbar: { enabled: false },
  // A picture in a lesson's folder is published as it is.
  image: { service: passthroughImageService() },
  markdown: { processor: satteri({ hastPlugins: [underBase(base), explainTerms] }) },
  integrations: [mdx(), preact(), python(), lessons(), offline()],
  vite: {
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: COMMON_CHUNKS } } } },
      },
    },
  },
});
