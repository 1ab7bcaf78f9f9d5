// What is learnt of books, and found in them. The shop shows without it.
export * from './ana.ts';
export * from './boxes.ts';
export * from './traits.ts';
