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
const ticketOf = (page: string): string => `${course.base}?page=${page}`;
let updating: Promise<string> | undefined;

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

/** The published version if it can be had in time, or else the newest that is saved. */
async function copyForNewPage(event: WorkerEvent): Promise<string | undefined> {
  if ((await course.wholeCopies()).length === 0) return undefined;
  const asking = course.published();
  const updated = asking.then(
    (list) => (updating ??= update(list).finally(() => (updating = undefined))),
  );
  event.waitUntil(updated.catch(() => undefined));
  const latest = (await within(ASKING_MS, asking)) && (await within(UPDATING_MS, updated));
  const name = latest ?? (await course.wholeCopies())[0];
  if (name) await (await caches.open(name)).put(ticketOf(event.resultingClientId), new Response());
  return name;
}

async function answer(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  const isPage = request.mode === 'navigate';
  const cacheName = isPage
    ? await copyForNewPage(event)
    : ((await copyUsedBy(event.clientId)) ?? (await course.wholeCopies())[0]);
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname;
  for (const address of isPage ? [file, file.replace(/\/?$/, '/index.html')] : [request.url]) {
    const saved = cacheName && (await caches.match(address, { cacheName }));
    if (saved) return saved;
  }
  return fetch(request);
}

addEventListener('install', () => void skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(course.base) || url === course.base + FILE_LIST) return;
  // Storage that fails must not take the site with it.
  event.respondWith(answer(event).catch(() => fetch(event.request)));
});
