// The catalogue, its readers, and the screens that bring them together.
export * from './ana.ts';
export * from './bookshop.ts';
export * from './boxes.ts';
export * from './requests/all.ts';
export * from './resident-requests.ts';
export * from './titles/all.ts';
export * from './traits.ts';
