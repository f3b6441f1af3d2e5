// Bundled on its own. Each page is served from one whole copy of the course, for as long as it is open.
import { FILE_LIST, type FileList } from './file-list.ts';
import { SavedCourse } from './saved-course.ts';

// TypeScript's types for a service worker cannot be loaded beside those for a page.
interface WorkerEvent extends Event {
  readonly request: Request;
  readonly clientId: string;
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

/** On a poor network a page opens from the saved copy after this long, and the update goes on. */
const ASKING_MS = 2000;
const UPDATING_MS = 10_000;

const course = new SavedCourse(registration.scope);
/** An empty entry in a copy's cache, which says that this page was opened from it. */
const ticketOf = (page: string): string => `${course.base}?page=${page}`;
let updating: Promise<string> | undefined;
/** What the site last said that it holds. Undefined if it did not answer in time. */
let published: Promise<FileList | undefined> | undefined;

function within<Value>(limit: number, work: Promise<Value>): Promise<Value | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, limit));
  return Promise.race([work.catch(() => undefined), late]);
}

async function copyUsedBy(page: string): Promise<string | undefined> {
  for (const cacheName of await course.copies()) {
    if (await caches.match(ticketOf(page), { cacheName })) return cacheName;
  }
  return undefined;
}

async function update(list: FileList): Promise<string> {
  const latest = await course.save(list);
  const inUse = await Promise.all((await clients.matchAll()).map(({ id }) => copyUsedBy(id)));
  for (const name of await course.copies()) {
    if (name !== latest && !inUse.includes(name)) await caches.delete(name);
  }
  return latest;
}

/** The published version, saved if need be. Undefined when it is there but cannot be saved. */
async function copyForNewPage(event: WorkerEvent, saved: string): Promise<string | undefined> {
  const asking = course.published();
  published = within(ASKING_MS, asking);
  const updated = asking
    .then((list) => (updating ??= update(list).finally(() => (updating = undefined))))
    .catch(() => null);
  event.waitUntil(updated);
  const latest = (await published) && (await within(UPDATING_MS, updated));
  if (latest === null) return undefined;
  const name = latest ?? saved;
  // In a full storage the page goes without a ticket.
  await (
    await caches.open(name)
  )
    .put(ticketOf(event.resultingClientId), new Response())
    .catch(() => undefined);
  return name;
}

/** A page with no ticket has the saved copy, unless that is known to be old. */
async function copyForOpenPage(page: string, saved: string): Promise<string | undefined> {
  const used = await copyUsedBy(page);
  if (used) return used;
  const list = await (published ??= within(ASKING_MS, course.published()));
  return !list || course.nameOf(list) === saved ? saved : undefined;
}

async function findIn(cacheName: string, { url, mode }: Request): Promise<Response | undefined> {
  if (mode !== 'navigate') return caches.match(url, { cacheName });
  const { origin, pathname } = new URL(url);
  return (
    (await caches.match(origin + pathname, { cacheName })) ??
    caches.match(origin + pathname.replace(/\/?$/, '/index.html'), { cacheName })
  );
}

async function answer(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  const [saved] = await course.wholeCopies();
  if (!saved) return fetch(request);
  const isPage = request.mode === 'navigate';
  const copy = await (isPage
    ? copyForNewPage(event, saved)
    : copyForOpenPage(event.clientId, saved));
  try {
    return (copy && (await findIn(copy, request))) || (await fetch(request));
  } catch (error) {
    const cacheName = copy ?? saved;
    const found = await findIn(cacheName, request);
    if (found) return found;
    const notFound = isPage && (await caches.match(`${course.base}404.html`, { cacheName }));
    if (!notFound) throw error;
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

addEventListener('install', () => void skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(course.base) || url === course.base + FILE_LIST) return;
  // Storage that fails must not take the site with it.
  event.respondWith(answer(event).catch(() => fetch(event.request)));
});
