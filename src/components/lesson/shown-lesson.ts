/** Fired on the window when one lesson has taken the place of another. */
export const LESSON_OPENED = 'lesson-opened';

/** The address that the page's content is for. */
export const shown = { path: location.pathname };
