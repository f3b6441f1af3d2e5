import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig, passthroughImageService } from 'astro/config';
import { compileEarly } from './scripts/compile-early.ts';
import { lessons, underBase } from './scripts/lessons-integration.ts';
import { offline } from './scripts/offline-integration.ts';
import { python } from './scripts/python-integration.ts';
import { translation } from './scripts/translation-integration.ts';
import { explainTerms } from './src/course/explain-terms.ts';

// Astro would let another tool's BASE_URL take the place of the base in every link.
delete process.env.BASE_URL;

const baseFolder = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');
const base = baseFolder ? `/${baseFolder}/` : '/';

// Nearly every island needs these and what they import. Apart, they are a dozen tiny files.
const BASICS =
  /node_modules.preact.|preload-helper|src.(engine.hangman|dialogue.wording|storage.progress|site.survive-translation|site.random-seed|components.(lesson.(tick-lessons|shown-lesson)|common.plain-typing))\.ts/;
const BOARD = /board.(use-typing|Reply|WordTiles)\.ts/;
const WORDS = /common.(use-words|RetryNotice)\.ts/;

export default defineConfig({
  output: 'static',
  base,
  trailingSlash: 'ignore',
  // Astro's default drops the space at a line break beside an inline tag.
  compressHTML: true,
  // A page's styles are a few kB, so a request of their own would only delay its text.
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  // A picture in a lesson's folder is published as it is.
  image: { service: passthroughImageService() },
  markdown: { processor: satteri({ hastPlugins: [underBase(base), explainTerms] }) },
  integrations: [mdx(), preact(), python(), lessons(), translation(), offline()],
  vite: {
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: {
              postBanner: compileEarly,
              codeSplitting: {
                groups: [
                  { name: 'basics', test: BASICS },
                  { name: 'board', test: BOARD },
                  { name: 'words', test: WORDS },
                ],
              },
            },
          },
        },
      },
    },
  },
});
