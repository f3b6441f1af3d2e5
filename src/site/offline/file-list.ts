export const FILE_LIST = 'offline.json';
export const SERVICE_WORKER = 'offline-worker.js';

/** Stands in a page for the size of the course, which is known only once it is built. */
export const SIZE_MARK = '__COURSE_MB__';

export interface CourseFile {
  /** Under the base path, as it is written in an address. */
  readonly path: string;
  /** SHA-256, in Base64. */
  readonly hash: string;
  readonly size: number;
}

export interface FileList {
  readonly version: string;
  readonly files: readonly CourseFile[];
}
