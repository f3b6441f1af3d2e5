import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { NEVER_TRANSLATED } from '../src/site/never-translated.ts';

/** So that no component has to remember it, whether it is an island or is mounted later. */
const IN_EVERY_COMPONENT: Plugin = {
  name: 'survive-translation',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /\.tsx$/ },
    handler: (code) => ({ code: `${code}\nimport '/src/site/survive-translation.ts';`, map: null }),
  },
};

const PROTECT_CODE = `addEventListener('DOMContentLoaded',()=>{for(const e of document.querySelectorAll('${NEVER_TRANSLATED.join()}'))e.translate=false})`;

/** Keeps every page working under the browser's Translate. */
export function translation(): AstroIntegration {
  return {
    name: 'translation',
    hooks: {
      'astro:config:setup': ({ injectScript, updateConfig }) => {
        injectScript('head-inline', PROTECT_CODE);
        updateConfig({ vite: { plugins: [IN_EVERY_COMPONENT] } });
      },
    },
  };
}
