import { PAINT } from '../kit/palette.ts';

// Bare names, which a minifier can shorten: the covers use them hundreds of times.
export const { ink, paper, cream, straw, oak, teak, walnut, clay, brick, rose, plum, gold } = PAINT;
export const { lamplight, leaf, moss, teal, mint, indigo, sky, shade, shine } = PAINT;

// Printed covers are louder than the room that they stand in.
export const red: string = '#dc4638';
export const orange: string = '#f08a34';
export const violet: string = '#9a72c4';
export const stone: string = '#8b8d99';
export const slate: string = '#565a6e';
export const skin: string = '#e0a674';
