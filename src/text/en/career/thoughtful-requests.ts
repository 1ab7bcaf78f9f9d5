// The requests that take thought.

export * from './requests/another-like-it.ts';
export * from './requests/cant-say.ts';
export * from './requests/half-remembered.ts';
export * from './requests/two-roads.ts';
