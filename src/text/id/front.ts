// What the first screen needs, and so all that the first load carries.
export * from './shell.ts';
export * from './shop.ts';
export * from './ten-day.ts';
