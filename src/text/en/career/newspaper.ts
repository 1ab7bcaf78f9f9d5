export * from './year/headlines.ts';
export * from './year/paper.ts';
export * from './year/weeks.ts';
