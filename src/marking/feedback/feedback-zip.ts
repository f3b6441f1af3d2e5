import { decodeText } from '../../words/decode-text.ts';
import { canvas, moodle, ownerFinder, type Owner } from '../lms.ts';
import { chosenIndex, type Mark } from '../mark.ts';
import { isNotebook, isProgram, isProgress, isZip } from '../paths.ts';
import { settled } from '../points.ts';
import { labelOf, type OwnFile, type Submission } from '../submission.ts';
import { filesInZip, zipOfFiles, type ZipContents } from '../zip.ts';
import { letterAsComments, letterAsHtml, letterFor, type FeedbackContext } from './letter.ts';

export interface Feedback {
  readonly zip: Uint8Array<ArrayBuffer>;
  readonly files: number;
  /** What to tell the marker, with everyone who was left out. */
  readonly notes: readonly string[];
}

const PAGE = 'feedback.html';
const EMPTY_NOTEBOOK = '{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": []}';

const LEFT_OUT = {
  unsettled: 'No feedback for those who need a look or are still to be checked',
  wrongKind: 'Canvas takes feedback only on a program or a zip, so there is none for',
  notKept: 'Add the zip from Canvas again, so that feedback can go inside the work of',
};

const MOODLE_ORDER =
  'Upload the grades first. Once Moodle has the feedback zip, it skips every grade in a worksheet that was exported before.';

/** The notebook with one more cell, at the end, so that every other keeps its number. */
function withLastCell(json: string, source: string): string {
  const notebook = JSON.parse(json) as { cells: { id?: string }[] };
  const id = notebook.cells[0]?.id && `feedback-${notebook.cells.length}`;
  const cell = { id, cell_type: 'code', metadata: {}, execution_count: null, outputs: [], source };
  return JSON.stringify({ ...notebook, cells: [...notebook.cells, cell] }, null, 1);
}

async function withPageInside(original: Uint8Array, page: string): Promise<Uint8Array> {
  const taken = (await filesInZip('', original)).map(({ path }) => path);
  let name = PAGE;
  while (taken.includes(`/${name}`)) name = `new-${name}`;
  return zipOfFiles(new Map([[name, page]]), original);
}

/**
 * Canvas shows a returned file under the name that it was handed in with, so each student gets
 * their own work back, whole, with the feedback after it.
 */
async function copyForCanvas(
  exported: string,
  submission: Submission,
  comments: string,
  page: string,
): Promise<string | Uint8Array> {
  const original = submission.originals?.[exported] ?? new Uint8Array();
  // A zip or a notebook that is damaged cannot be added to, so the feedback goes alone.
  if (isZip(exported))
    return withPageInside(original, page).catch(() => zipOfFiles(new Map([[PAGE, page]])));
  if (!isNotebook(exported)) {
    const { text = '' } = submission.files[chosenIndex(submission)] ?? {};
    return `${text.replace(/(?<=[^\n])$/, '\n')}\n${comments}`;
  }
  try {
    return withLastCell(decodeText(original)?.text ?? '', comments);
  } catch {
    return withLastCell(EMPTY_NOTEBOOK, comments);
  }
}

function nameForPage(owner: Owner | undefined, student: string): string {
  if (!owner) return `${student.replace(/^\.+|[\p{Cc}\\/:*?"<>|]/gu, '_')}_${PAGE}`;
  return owner.prefix === owner.exported ? `${owner.exported}/${PAGE}` : owner.prefix + PAGE;
}

/** A file for each settled student, named so that their LMS hands it to them. */
export async function feedbackZip(
  marks: readonly Mark[],
  context: FeedbackContext,
): Promise<Feedback> {
  const paths = marks.flatMap(({ submission }) => submission.files.map(({ path }) => path));
  const readingsOf = ownerFinder(paths);

  /** The LMS's name for the marked file or, if that came another way, for the latest that it has. */
  function carrierOf({
    files,
    path,
    lms,
    id,
  }: Submission): (Owner & { isCode: boolean }) | undefined {
    const rank = (file: OwnFile): number => (file.path === path ? 2 : Number(isProgram(file.name)));
    return files
      .toSorted((a, b) => rank(b) - rank(a) || (b.attempt ?? 0) - (a.attempt ?? 0))
      .flatMap((file) =>
        readingsOf(file.path)
          .filter((owner) => owner.lms === lms && owner.id === id)
          .map((owner) => ({ ...owner, isCode: isProgram(file.name) && !isProgress(file.name) })),
      )[0];
  }

  const contents: ZipContents = new Map();
  const left = new Map<string, string[]>();
  for (const mark of marks) {
    const { submission } = mark;
    const leaveOut = (reason: string): void =>
      void left.set(reason, [...(left.get(reason) ?? []), labelOf(submission)]);
    if (!settled(mark, context)) {
      leaveOut(LEFT_OUT.unsettled);
      continue;
    }
    const owner = carrierOf(submission);
    const letter = letterFor(mark, context);
    const title = `${context.assignment.title}: feedback for ${submission.student}`;
    const page = letterAsHtml(title, letter);
    if (owner?.lms === canvas.title) {
      const { exported, isCode } = owner;
      const isWrapped = isZip(exported) || isNotebook(exported);
      if (isWrapped && !submission.originals?.[exported] && submission.program)
        leaveOut(LEFT_OUT.notKept);
      else if (!isWrapped && !isCode) leaveOut(LEFT_OUT.wrongKind);
      else
        contents.set(
          exported,
          await copyForCanvas(exported, submission, letterAsComments(letter), page),
        );
      continue;
    }
    let name = nameForPage(owner, submission.student);
    for (let twin = 2; contents.has(name); twin += 1)
      name = nameForPage(undefined, `${submission.student}_${twin}`);
    contents.set(name, page);
  }
  const isMoodle = marks.some(({ submission }) => submission.lms === moodle.title);
  return {
    zip: await zipOfFiles(contents),
    files: contents.size,
    notes: [
      ...(isMoodle ? [MOODLE_ORDER] : []),
      ...[...left].map(([reason, names]) => `${reason}: ${names.join('; ')}.`),
    ],
  };
}
