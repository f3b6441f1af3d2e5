import type { CallResult, Ending, RunEvent, RunResult } from './protocol.ts';

/** What was recorded over a whole run, known only if it reached its end. */
export type Observations = Omit<RunResult, 'events' | 'ending' | 'calls'>;

/** What a sandbox says, each as one JSON text. */
export type Reply =
  | { readonly kind: 'ready' }
  | { readonly kind: 'heartbeat' }
  /** Sent as it happens, in case the part never ends. */
  | { readonly kind: 'event'; readonly event: RunEvent }
  /** The top level, or one call, has ended. */
  | ({ readonly kind: 'part' } & CallResult)
  | ({ readonly kind: 'done' } & Observations)
  | { readonly kind: 'needs-library' }
  /** The last request left something behind that cannot be put back. */
  | { readonly kind: 'spoiled' }
  | { readonly kind: 'died'; readonly ending: Ending }
  /** The sandbox has stopped work on the batch, at its end or before. */
  | { readonly kind: 'idle' };

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === 'string';
const count: Test = (value) => Number.isSafeInteger(value);
const flag: Test = (value) => typeof value === 'boolean';
const present: Test = (value) => value !== undefined;

function orNull(test: Test): Test {
  return (value) => value === null || test(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function record(fields: Record<string, Test>): Test {
  const tests = Object.entries(fields);
  return (value) => isRecord(value) && tests.every(([name, test]) => test(value[name]));
}

function byKind(kinds: Record<string, Record<string, Test>>): Test {
  const tests = new Map<unknown, Test>(
    Object.entries(kinds).map(([kind, fields]) => [kind, record(fields)]),
  );
  return (value) => isRecord(value) && (tests.get(value.kind)?.(value) ?? false);
}

const event = byKind({
  output: { text },
  input: { prompt: text, answer: orNull(text), site: text },
});

const line = orNull(count);
const limit: Test = (value) => ['steps', 'output', 'memory', 'time'].some((name) => name === value);

const ending = byKind({
  finished: {},
  waiting: {},
  error: { error: record({ type: text, message: text, traceback: text, line, lineText: text }) },
  runaway: { limit, line },
  crashed: { reason: text },
  stopped: {},
});

const variables = listOf(record({ name: text, repr: text }));
const step = record({
  line: count,
  functionName: text,
  locals: variables,
  globals: variables,
  eventCount: count,
});

const pythonValue = record({ type: text, repr: text, json: present });
const pick = record({
  source: (value) => value === 'choose_word' || value === 'random',
  value: pythonValue,
  eventCount: count,
  attempts: orNull(count),
});

const isReply = byKind({
  ready: {},
  heartbeat: {},
  event: { event },
  part: {
    events: listOf(event),
    ending,
    value: orNull(pythonValue),
  },
  done: {
    trace: orNull(record({ steps: listOf(step), isCutShort: flag })),
    picks: orNull(listOf(pick)),
  },
  'needs-library': {},
  spoiled: {},
  died: { ending },
  idle: {},
});

function crashed(reason: string): Reply {
  return { kind: 'died', ending: { kind: 'crashed', reason } };
}

/** The message for a sandbox that has failed, or could not be started. */
export function died(reason: string): string {
  return JSON.stringify(crashed(reason));
}

/** A program can make its sandbox say anything, so every field is checked. */
export function readReply(message: unknown): Reply {
  try {
    const reply: unknown = typeof message === 'string' ? JSON.parse(message) : null;
    if (isReply(reply)) return reply as Reply;
  } catch {
    // Not JSON, which is one more way to be unreadable.
  }
  return crashed('Python sent a reply that could not be read.');
}
