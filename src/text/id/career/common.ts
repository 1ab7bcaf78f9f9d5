// What Karier needs from its first day.
export * from './amounts.ts';
export * from './career.ts';
export * from './gains.ts';
export * from './goals.ts';
export * from './growth.ts';
export * from './lacks.ts';
export * from './own.ts';
export * from './report.ts';
export * from './shop.ts';
export * from './things.ts';
export * from './town-news.ts';
