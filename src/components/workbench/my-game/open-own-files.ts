import { count } from '../../../dialogue/wording.ts';
import type { HandedInFile } from '../../../marking/submission.ts';
import { sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';

/** The program in a student's files, and what to tell them about it or its absence. */
export async function openOwnFiles(
  files: HandedInFile[] | Promise<HandedInFile[]>,
  fileName: string,
): Promise<{ program?: Program; news: string }> {
  const reader = await import('../../../marking/open-program.ts').catch(() => null);
  if (!reader) return { news: 'The file reader could not be downloaded. Reload the page.' };
  const opened = await reader.openProgram(await files, fileName);
  if (opened.kind === 'refused') return { news: opened.message };
  const { program, notes } = opened;
  if (sourceOf(program).trim() === '') return { news: `${program.entry} is empty.` };
  const others = Object.keys(program.files).length - 1;
  const news = `Opened ${program.entry}${others > 0 ? ` and ${count(others, 'other file')}` : ''}.`;
  return { program, news: [news, ...notes].join(' ') };
}
