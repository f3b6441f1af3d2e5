import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { strategiesFigure, winRate, type StrategyResult } from '../../../charts/solver-figures.ts';
import { patternOf } from '../../../engine/candidates.ts';
import type { Settings } from '../../../settings/settings.ts';
import { fetchWords } from '../../../site/word-list.ts';
import { contestFor, engineResults } from '../../../solver/contest.ts';
import { playStrategy } from '../../../solver/play-strategy.ts';
import { StrategyFault } from '../../../solver/student-calls.ts';
import { usePythonJob, type JobContext } from '../../workbench/use-python-job.ts';
import { Chart } from '../../common/chart/Chart.tsx';
import { CodeText } from '../../common/CodeText.tsx';

interface Props {
  source: string;
  settings: Settings;
}

function FaultNotice({ fault }: { fault: StrategyFault }): JSX.Element {
  const { word, guessedLetters } = fault.round;
  return (
    <div class="notice bad stack">
      <p>
        <CodeText text={fault.message} />
      </p>
      <p>
        The word was <b>{word}</b>, the game showed <code>{patternOf(word, guessedLetters)}</code>,
        and the guesses so far were: {guessedLetters.join(', ') || 'none'}.
      </p>
      {fault.pythonError && <pre tabIndex={0}>{fault.pythonError.traceback}</pre>}
    </div>
  );
}

export function StrategyLab({ source, settings }: Props): JSX.Element {
  const job = usePythonJob();
  const [progress, setProgress] = useState({ value: 0, max: 1 });
  const [description, setDescription] = useState('');
  const [outcome, setOutcome] = useState<StrategyResult[] | StrategyFault | 'stopped' | null>(null);
  const [played, setPlayed] = useState(source);
  const isStale = outcome !== null && outcome !== 'stopped' && played !== source;
  const results = Array.isArray(outcome) ? outcome : null;

  async function measure({ run, files }: JobContext): Promise<void> {
    const contest = contestFor(await fetchWords(), settings.hangman.attempts);
    if (contest.words.length === 0)
      throw new Error('No word in the list is spelt with a to z alone.');
    setDescription(contest.description);
    const onProgress = (value: number): void => setProgress({ value, max: contest.words.length });
    try {
      const tallies = await playStrategy({ source, contest, run, files, onProgress });
      setOutcome([{ name: 'Yours', tallies }, ...engineResults(contest)]);
    } catch (error) {
      if (!(error instanceof StrategyFault)) throw error;
      setOutcome(error);
    }
  }

  function startOrStop(): void {
    setOutcome(job.doing ? 'stopped' : null);
    setProgress({ value: 0, max: 1 });
    setPlayed(source);
    if (job.doing) job.stop();
    else job.start('Playing…', measure);
  }

  return (
    <section class="card stack strategy-lab" aria-label="Measure your strategy">
      <div class="row apart">
        <h3>How often does your strategy win?</h3>
        <button class="button" onClick={startOrStop}>
          {job.doing ? 'Stop playing' : 'Play my strategy'}
        </button>
      </div>
      {job.doing && <progress {...progress} aria-label="Games played" style="width: 100%" />}
      <div role="status">
        {isStale && <p class="old-notice">Old result. The code has changed since.</p>}
        {job.doing ?? job.failure?.message}
        {outcome === 'stopped' && 'Stopped before the end, so there is nothing to plot.'}
        {outcome instanceof StrategyFault && <FaultNotice fault={outcome} />}
        {results?.map(({ name, tallies }) => `${name}: ${winRate(tallies)}% won. `)}
      </div>
      {description && <p class="muted">{description}</p>}
      {results && <Chart figure={strategiesFigure(results)} />}
    </section>
  );
}
