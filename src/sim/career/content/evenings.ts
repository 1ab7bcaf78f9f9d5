import { keysOf } from '../../table.ts';
import type { Flavour } from './dishes.ts';
import type { Trait } from './traits.ts';

export const EVENING_KINDS = ['storytelling', 'bookClub', 'author'] as const;
export type EveningKind = (typeof EVENING_KINDS)[number];

/** A guest who finds a title with the trait that they love brings readers of their own. */
export const GUESTS = {
  mbahJum: { kind: 'storytelling', fee: 100, loves: 'ghosts' },
  kakDodo: { kind: 'storytelling', fee: 250, loves: 'animals' },
  buHesti: { kind: 'bookClub', fee: 100, loves: 'mystery' },
  omYopi: { kind: 'bookClub', fee: 250, loves: 'history' },
  nilam: { kind: 'author', fee: 300, loves: 'love' },
  pakUmbu: { kind: 'author', fee: 600, loves: 'travel' },
} as const satisfies Record<string, { kind: EveningKind; fee: number; loves: Trait }>;

export type GuestId = keyof typeof GUESTS;
export const GUEST_IDS: readonly GuestId[] = keysOf(GUESTS);

export const TASTES = {
  sweet: ['palmSugar', 'chocolate', 'pandan'],
  savoury: ['coconut', 'cheese'],
  warming: ['ginger', 'chilli'],
} as const satisfies Record<string, readonly Flavour[]>;

export type Taste = keyof typeof TASTES;

export interface Audience {
  readonly kind: EveningKind;
  /** Each title should have one of these, and not the one to avoid. */
  readonly wishes: readonly [Trait, Trait];
  readonly avoid?: Trait;
  readonly taste: Taste;
}

/** One for each week of two years, in order. Then they come round again. */
const TABLE = {
  firstGraders: { kind: 'storytelling', wishes: ['children', 'animals'], avoid: 'tense', taste: 'sweet' },
  flagBearers: { kind: 'bookClub', wishes: ['history', 'sea'], taste: 'savoury' },
  stayAtHomes: { kind: 'storytelling', wishes: ['travel', 'funny'], avoid: 'sad', taste: 'sweet' },
  wallMagazine: { kind: 'author', wishes: ['love', 'short'], avoid: 'children', taste: 'savoury' },
  nightWatch: { kind: 'storytelling', wishes: ['ghosts', 'mystery'], avoid: 'children', taste: 'warming' },
  marketWomen: { kind: 'bookClub', wishes: ['money', 'howTo'], avoid: 'long', taste: 'savoury' },
  mosqueYouth: { kind: 'bookClub', wishes: ['calm', 'family'], avoid: 'ghosts', taste: 'sweet' },
  homecomers: { kind: 'author', wishes: ['family', 'travel'], avoid: 'tense', taste: 'warming' },
  newTeachers: { kind: 'bookClub', wishes: ['howTo', 'funny'], avoid: 'long', taste: 'warming' },
  grandparents: { kind: 'storytelling', wishes: ['history', 'music'], avoid: 'tense', taste: 'sweet' },
  scouts: { kind: 'storytelling', wishes: ['animals', 'tense'], avoid: 'love', taste: 'savoury' },
  secretWriters: { kind: 'author', wishes: ['long', 'sad'], avoid: 'howTo', taste: 'warming' },
  ojekDrivers: { kind: 'bookClub', wishes: ['short', 'funny'], avoid: 'children', taste: 'warming' },
  choir: { kind: 'author', wishes: ['music', 'love'], avoid: 'sad', taste: 'sweet' },
  cooks: { kind: 'author', wishes: ['food', 'plants'], avoid: 'tense', taste: 'sweet' },
  cousins: { kind: 'storytelling', wishes: ['mystery', 'funny'], avoid: 'money', taste: 'savoury' },
} as const satisfies Record<string, Audience>;

export type AudienceId = keyof typeof TABLE;
export const AUDIENCES: Readonly<Record<AudienceId, Audience>> = TABLE;
export const AUDIENCE_IDS: readonly AudienceId[] = keysOf(AUDIENCES);

export const EVENINGS = {
  fromDay: 10,
  titles: 3,
  energy: 20,
  loyalReadersPerStar: 1,
  /** For a guest who finds what they love, and for a terrace that seats more. */
  extraReaders: 1,
  seats: 6,
  /** Each resident who came gives a heart for an evening this good. */
  heartsFromStars: 2,
} as const;
