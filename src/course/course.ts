// For pages and layouts, at build time. Islands get what they need as props.
import { loadCourse } from './load-course.ts';

export const { settings, words, folders } = loadCourse();
