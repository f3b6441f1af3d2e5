// What a lesson's MDX can use without importing it.
export { default as CodeHint } from './CodeHint.astro';
export { default as Compare } from './Compare.astro';
export { default as Example } from './Example.astro';
export { default as Exercise } from './exercise/Exercise.astro';
export { default as Hint } from './Hint.astro';
export { default as Parts } from './exercise/Parts.astro';
export { default as Prediction } from './Prediction.astro';
export { default as Python } from './Python.astro';
export { default as Spoiler } from './Spoiler.astro';
export { default as Task, default as Part } from './exercise/Task.astro';
export { default as TryIt } from './TryIt.astro';
