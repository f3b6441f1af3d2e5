import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { python } from './scripts/python-integration.ts';

const baseFolder = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');

export default defineConfig({
  output: 'static',
  base: baseFolder ? `/${baseFolder}/` : '/',
  trailingSlash: 'ignore',
  // Astro's default drops the space at a line break beside an inline tag.
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [mdx(), preact(), python()],
});
