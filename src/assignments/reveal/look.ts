export const LOOK: readonly RegExp[] = [/reveal/i];
