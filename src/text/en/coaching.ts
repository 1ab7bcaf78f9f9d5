// The history, its reviews and the daily challenge.
export * from './challenge.ts';
export * from './dates.ts';
export * from './history.ts';
export * from './invitation.ts';
export * from './review.ts';
