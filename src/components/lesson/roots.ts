import { render, type ComponentChild } from 'preact';

const places = new Set<Element>();

/** As Preact's `render`, for a part that must be taken down when its lesson is left. */
export function mount(part: ComponentChild, place: Element): void {
  // A part can arrive after the reader has moved on.
  if (!place.isConnected || place.closest('[inert]')) return;
  places.add(place);
  render(part, place);
}

export function unmountAll(): void {
  for (const place of places) render(null, place);
  places.clear();
}
