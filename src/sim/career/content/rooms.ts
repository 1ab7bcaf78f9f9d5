export const ROOMS = ['bedroom', 'workroom', 'kitchen', 'cellar'] as const;
export type Room = (typeof ROOMS)[number];

/** Of the rooms that have to be built. */
export const ROOM_PRICES = { kitchen: 5000, cellar: 10_000 } as const;
export type ExtraRoom = keyof typeof ROOM_PRICES;

/** From the humblest up. */
export const BEDS = {
  bag: { price: 0, energy: 30, mood: 0, sleeps: 1, fadeSeconds: 3 },
  wooden: { price: 800, energy: 70, mood: 5, sleeps: 1, fadeSeconds: 5 },
  king: { price: 3000, energy: 100, mood: 5, sleeps: 2, fadeSeconds: 7 },
} as const;
export type Bed = keyof typeof BEDS;

/** By price. Each piece lifts the owner's mood a little, every morning. */
export const DECOR = {
  lamp: 150,
  fern: 150,
  ladder: 200,
  chest: 300,
  jar: 350,
  bookcase: 450,
  radio: 600,
  rocker: 800,
  puppet: 1000,
  clock: 1400,
  aquarium: 1800,
  telescope: 2500,
} as const;
export type Decor = keyof typeof DECOR;

export const PLACES_PER_ROOM = 3;

export const OUTFITS = {
  top: ['shirt', 'tee', 'dress', 'kebaya', 'uniform'],
  cloth: ['plain', 'batik', 'stripes', 'dots'],
  colour: ['gold', 'clay', 'teal', 'plum', 'indigo'],
} as const;
export type Outfit = { readonly [Part in keyof typeof OUTFITS]: (typeof OUTFITS)[Part][number] };
