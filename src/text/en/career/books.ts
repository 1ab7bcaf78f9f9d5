// The catalogue, and what the shop says of it. Its readers’ words come later, in readers.ts.
export * from './bookshop.ts';
export * from './titles/all.ts';
