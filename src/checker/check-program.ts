import { prepareExam, type Exam } from '../assignments/hangman/exam.ts';
import { CannotTell, findingOf, reportOf, unchecked, type Finding } from './finding.ts';
import { whatIsAbsent } from '../assignments/hangman/judges/absences.ts';
import { countMisses, measureMisses } from '../assignments/hangman/judges/costs.ts';
import { judgesFor, LABELS, LAST_LESSON, RUNS_LESSON } from '../assignments/hangman/judges/judges.ts';
import { judgeMixedGames } from '../assignments/hangman/judges/mixed-games.ts';
import { judgeRunaway, judgeRuns } from '../assignments/hangman/judges/runs.ts';
import { CHECK_IDS, type CheckContext, type CheckId, type Report } from './report.ts';
import { Halt } from './runner.ts';

type Findings = (readonly [CheckId, Finding])[];

function reportFrom(findings: Findings): Report {
  const checks = CHECK_IDS.map((id) => ({
    id,
    label: LABELS[id],
    findings: findings.flatMap(([check, finding]) => (check === id ? finding : [])),
  }));
  return reportOf(checks.filter((check) => check.findings.length > 0));
}

function noneChecked(lesson: number, reason: string): Findings {
  const checks = judgesFor(lesson).map(({ check }) => check);
  if (lesson >= RUNS_LESSON) checks.push('runs');
  return checks.map((check) => [check, unchecked(reason)]);
}

async function orNothing<Value>(attempt: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof CannotTell) return undefined;
    throw error;
  }
}

async function judgeExam(exam: Exam, lesson: number): Promise<Findings> {
  const findings: Findings = await Promise.all(
    judgesFor(lesson).map(
      async ({ check, judge }) => [check, await findingOf(() => judge(exam))] as const,
    ),
  );
  const isFaultless = findings.every(([, { verdict }]) => verdict === 'pass');
  if (isFaultless && lesson === LAST_LESSON) {
    const { blank } = exam.settings.hangman;
    const mixed = await orNothing(async () => judgeMixedGames(await exam.table(), blank));
    if (mixed) findings.push(mixed);
  }

  const absent = whatIsAbsent(exam);
  if (absent) return noneChecked(lesson, `The program needs something that is not here: ${absent}`);
  const runs = judgeRuns(
    exam,
    findings.map(([, finding]) => finding),
  );
  // Before its lesson, an error is reported only when it keeps another check from being judged.
  const isBlocking =
    runs.verdict === 'fail' &&
    runs.fault !== null &&
    findings.some(([, { verdict }]) => verdict === 'unchecked');
  return lesson >= RUNS_LESSON || isBlocking ? [['runs', runs], ...findings] : findings;
}

/** Checks a hangman.py on what lessons 2 to `lesson` have taught. */
export async function checkUpTo(
  lesson: number,
  source: string,
  context: CheckContext,
): Promise<Report> {
  try {
    const exam = await prepareExam(source, context);
    const report = reportFrom(await judgeExam(exam, lesson));
    if (lesson < RUNS_LESSON) return report;

    const missesAllowed = (await orNothing(async () => measureMisses(await exam.table()))) ?? null;
    const { attempts } = context.settings.hangman;
    const notes =
      missesAllowed === null || missesAllowed === attempts
        ? []
        : [`This game ends after ${countMisses(missesAllowed)}; the course allows ${attempts}.`];
    return { ...report, missesAllowed, notes };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    if (error.ending.kind === 'stopped') {
      return reportFrom(noneChecked(lesson, 'The check was stopped.'));
    }
    const rest = noneChecked(lesson, 'The check ended at a run that had to be stopped.');
    return reportFrom([['runs', judgeRunaway(error)], ...rest]);
  }
}

/** Plays a whole hangman.py and judges it on all twelve checks. */
export function checkProgram(source: string, context: CheckContext): Promise<Report> {
  return checkUpTo(LAST_LESSON, source, context);
}
