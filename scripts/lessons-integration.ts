import type { AstroIntegration } from 'astro';
import type { HastNode, HastVisitorContext } from 'satteri';
import type { Plugin } from 'vite';
import { checksOf, forExercises } from '../src/course/exercises.ts';
import { lessonsIn } from '../src/course/lesson-folders.ts';
import { loadCourse } from '../src/course/load-course.ts';

/** Their types are in src/course/virtual-modules.d.ts. */
const MODULES: Record<string, () => unknown> = {
  'virtual:lesson-checks': () => forExercises(loadCourse(), checksOf),
  'virtual:lesson-parts': () => {
    const { folders, settings } = loadCourse();
    const lessons = lessonsIn(folders, settings);
    return lessons.map(({ slug, title, file, game, assignment, adds }) => ({
      slug,
      title,
      file,
      assignment,
      adds,
      game,
    }));
  },
};

const modules: Plugin = {
  name: 'lesson-modules',
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
  async load(id) {
    const make = id.startsWith('\0virtual:') ? MODULES[id.slice(1)] : undefined;
    return make && `export default ${JSON.stringify(await make())};`;
  },
};

/** Gives pages what is worked out from the lessons' folders, which takes Node and Python. */
export function lessons(): AstroIntegration {
  return {
    name: 'lessons',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { plugins: [modules] } }),
    },
  };
}

/** Puts the base path before each address in a lesson that starts with one slash. */
export function underBase(base: string): { name: string } {
  const isFromRoot = (value: unknown): value is string =>
    typeof value === 'string' && /^\/(?!\/)/.test(value);

  function visit(node: Readonly<HastNode>, context: HastVisitorContext): void {
    for (const key of ['href', 'src']) {
      if (node.type === 'element') {
        const value = node.properties[key];
        if (isFromRoot(value)) context.setProperty(node, key, base + value.slice(1));
      } else if ('attributes' in node) {
        const value = node.attributes.find((each) => 'name' in each && each.name === key)?.value;
        if (isFromRoot(value)) context.setAttribute(node, key, base + value.slice(1));
      }
    }
  }

  const visitor = { filter: ['a', 'img', 'video', 'audio', 'source', 'iframe'], visit };
  const visitors = { element: visitor, mdxJsxFlowElement: visitor, mdxJsxTextElement: visitor };
  return { name: 'under-base', ...visitors };
}
