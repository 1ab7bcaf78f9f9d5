export const PASTRIES = {
  bun: { price: 50, energy: 20, hearts: 1 },
  pie: { price: 150, energy: 40, hearts: 3 },
  cake: { price: 200, energy: 50, hearts: 5 },
} as const;
export type Pastry = keyof typeof PASTRIES;

/** By price. The bakery makes one only for a quest that needs it. */
export const SPECIALS = { klepon: 400, lapis: 1200, tumpeng: 3000 } as const;
export type Special = keyof typeof SPECIALS;
