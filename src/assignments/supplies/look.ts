export const LOOK: readonly RegExp[] = [/supplies/i];
