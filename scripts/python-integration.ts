import type { AstroIntegration } from 'astro';
import { mkdirSync, writeFileSync } from 'node:fs';
import { pythonAssets, type Files } from './python-assets.ts';

/** Serves Python's files at `<base>python/` in development, and writes them there in a build. */
export function python(): AstroIntegration {
  return {
    name: 'python',
    hooks: {
      'astro:server:setup': ({ server }) => {
        let assets: Promise<Files> | undefined;
        server.middlewares.use((request, response, next) => {
          // Astro has already taken the base off the address.
          const name = /^\/python\/([\w.]+)$/.exec(request.url ?? '')?.[1];
          if (!name) return next();
          (assets ??= pythonAssets()).then((files) => {
            if (files.has(name)) response.end(files.get(name));
            else next();
          }, next);
        });
      },
      'astro:build:done': async ({ dir }) => {
        const folder = new URL('python/', dir);
        mkdirSync(folder, { recursive: true });
        for (const [name, contents] of await pythonAssets()) {
          writeFileSync(new URL(name, folder), contents);
        }
      },
    },
  };
}
