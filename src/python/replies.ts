import * as z from 'zod/mini';
import {
  SLIPS,
  type CallResult,
  type Ending,
  type Json,
  type Observations,
  type Place,
  type RunEvent,
} from './protocol.ts';

/** What a sandbox says, each as one JSON text. */
export type Reply =
  | { readonly kind: 'ready' | 'heartbeat' | 'needs-library' }
  /** Sent as it happens, in case the part never ends. */
  | { readonly kind: 'event'; readonly event: RunEvent }
  /** The top level, or one call, has ended. */
  | ({ readonly kind: 'part' } & CallResult)
  | { readonly kind: 'done'; readonly seen: Observations }
  /** The last request left something behind that cannot be put back. */
  | { readonly kind: 'spoiled' }
  | { readonly kind: 'died'; readonly ending: Ending }
  /** The sandbox has stopped work on the batch, at its end or before. */
  | { readonly kind: 'idle' };

const text = z.string();
const count = z.int();
// It came from JSON.parse, so there is no need to walk it again.
const json = z.custom<Json>((value) => value !== undefined);
// A check has thousands of these, and this way makes no copy of each.
const somePlace = z.custom<Place>((value) => {
  const { file, line } = (value ?? {}) as Partial<Place>;
  return typeof file === 'string' && Number.isInteger(line);
});
const place = z.nullable(somePlace);

const number = z.number();
const axis = z.object({ label: text, ticks: z.array(z.object({ at: number, label: text })) });
const bar = z.object({ x: number, y: number, width: number, height: number, colour: text });
const series = z.array(z.object({ label: text, isHorizontal: z.boolean(), bars: z.array(bar) }));
const panels = z.array(z.object({ title: text, x: axis, y: axis, hasLegend: z.boolean(), series }));

const event = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('output'), text, place }),
  z.object({ kind: z.literal('input'), prompt: text, answer: z.nullable(text), site: text, place }),
  z.object({ kind: z.literal('plot'), text, panels, lacking: z.nullable(text), place }),
]);

const error = z.object({
  type: text,
  message: text,
  traceback: text,
  place,
  lineText: text,
  slip: z.optional(z.enum(SLIPS)),
});
const limit = z.enum(['steps', 'output', 'memory', 'time']);
const ending = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['finished', 'waiting', 'stopped']) }),
  z.object({ kind: z.literal('error'), error }),
  z.object({ kind: z.literal('runaway'), limit, place }),
  z.object({ kind: z.literal('crashed'), reason: text }),
]);

const value = z.object({ type: text, repr: text, json });
const variables = z.array(z.object({ name: text, repr: text }));
const step = z.object({
  place: somePlace,
  functionName: text,
  locals: variables,
  globals: variables,
  eventCount: count,
});

const seen = z.object({
  trace: z.nullable(z.object({ steps: z.array(step), isCutShort: z.boolean() })),
  returns: z.array(
    z.object({ name: text, value, locals: z.optional(z.record(text, value)), eventCount: count }),
  ),
  heldWords: z.array(text),
  holders: z.array(z.array(text)),
  variables: z.record(text, json),
  picks: z.array(z.object({ index: count, size: z.number() })),
  steps: count,
});

const REPLY: z.ZodMiniType<Reply> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['ready', 'heartbeat', 'needs-library', 'spoiled', 'idle']) }),
  z.object({ kind: z.literal('event'), event }),
  z.object({ kind: z.literal('part'), events: z.array(event), ending, value: z.nullable(value) }),
  z.object({ kind: z.literal('done'), seen }),
  z.object({ kind: z.literal('died'), ending }),
]);

/** A program can make its sandbox say anything, so every field is checked. */
export function readReply(message: unknown): Reply {
  try {
    return REPLY.parse(JSON.parse(String(message)));
  } catch {
    const reason = 'Python sent a reply that could not be read.';
    return { kind: 'died', ending: { kind: 'crashed', reason } };
  }
}
