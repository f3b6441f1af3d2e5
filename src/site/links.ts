/** The address of a page or file of this site, wherever the site is published. */
export function href(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/?$/, '/') + path.replace(/^\//, '');
}

export function lessonHref(slug: string): string {
  return href(`lessons/${slug}/`);
}

/** All of one owner's Pages sites share an origin, so the base path keeps their data apart. */
export function storageKey(name: string): string {
  return `hangman-notebook:${href('')}:${name}`;
}
