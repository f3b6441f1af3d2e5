// Made by scripts/lessons-integration.ts.

declare module 'virtual:lesson-checks' {
  const bySlug: Record<string, import('../assignments/lesson-checks.ts').LessonChecks>;
  export default bySlug;
}

declare module 'virtual:lesson-parts' {
  const lessons: {
    slug: string;
    title: string;
    file: string;
    assignment?: string;
    adds: string[];
    game?: string;
  }[];
  export default lessons;
}
