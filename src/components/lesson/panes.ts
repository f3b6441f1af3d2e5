// A narrow screen shows the lesson or the code. Both stay laid out, so each keeps its place.

/** Fired at a task, for the editor to go to its place. */
export const GO_TO_TASK = 'go-to-task';

export function showPane(pane: string): void {
  document.body.dataset.pane = pane;
  for (const button of document.querySelectorAll<HTMLElement>('.pane-switch button')) {
    button.ariaPressed = String(button.dataset.shows === pane);
  }
}
