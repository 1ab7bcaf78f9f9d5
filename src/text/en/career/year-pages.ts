export * from './year/evenings.ts';
export * from './year/gardens.ts';
export * from './year/pages.ts';
