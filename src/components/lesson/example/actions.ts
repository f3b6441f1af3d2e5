/** The buttons that an example has both before and after it wakes. */
export const ACTIONS = { run: 'Run', edit: 'Edit', step: 'Step through' } as const;

export type Action = keyof typeof ACTIONS;
