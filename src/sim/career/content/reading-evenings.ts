import { keysOf } from '../../table.ts';
import type { Flavour } from './dishes.ts';
import type { Trait } from './traits.ts';
import type { Wants } from './wants.ts';

export const PROGRAMME_KINDS = ['storytelling', 'bookClub', 'author'] as const;
export type ProgrammeKind = (typeof PROGRAMME_KINDS)[number];

/** A guest who finds a title with the trait that they love brings readers of their own. */
export const GUESTS = {
  mbahJum: { kind: 'storytelling', fee: 100, loves: 'ghosts' },
  kakDodo: { kind: 'storytelling', fee: 250, loves: 'animals' },
  buHesti: { kind: 'bookClub', fee: 100, loves: 'mystery' },
  omYopi: { kind: 'bookClub', fee: 250, loves: 'history' },
  nilam: { kind: 'author', fee: 300, loves: 'love' },
  pakUmbu: { kind: 'author', fee: 600, loves: 'travel' },
} as const satisfies Record<string, { kind: ProgrammeKind; fee: number; loves: Trait }>;

export type GuestId = keyof typeof GUESTS;
export const GUEST_IDS: readonly GuestId[] = keysOf(GUESTS);

export const TASTES = {
  sweet: ['palmSugar', 'chocolate', 'pandan'],
  savoury: ['coconut', 'cheese'],
  warming: ['ginger', 'chilli'],
} as const satisfies Record<string, readonly Flavour[]>;

export type Taste = keyof typeof TASTES;

export interface Audience {
  readonly kind: ProgrammeKind;
  /** Of each title. */
  readonly wants: Wants;
  readonly taste: Taste;
}

/** One for each week of two years, in order. Then they come round again. */
const TABLE = {
  firstGraders: { kind: 'storytelling', wants: { any: ['children', 'animals'], none: ['tense'] }, taste: 'sweet' },
  flagBearers: { kind: 'bookClub', wants: { any: ['history', 'sea'] }, taste: 'savoury' },
  stayAtHomes: { kind: 'storytelling', wants: { any: ['travel', 'funny'], none: ['sad'] }, taste: 'sweet' },
  wallMagazine: { kind: 'author', wants: { any: ['love', 'short'], none: ['children'] }, taste: 'savoury' },
  nightWatch: { kind: 'storytelling', wants: { any: ['ghosts', 'mystery'], none: ['children'] }, taste: 'warming' },
  marketWomen: { kind: 'bookClub', wants: { any: ['money', 'howTo'], none: ['long'] }, taste: 'savoury' },
  mosqueYouth: { kind: 'bookClub', wants: { any: ['calm', 'family'], none: ['ghosts'] }, taste: 'sweet' },
  homecomers: { kind: 'author', wants: { any: ['family', 'travel'], none: ['tense'] }, taste: 'warming' },
  newTeachers: { kind: 'bookClub', wants: { any: ['howTo', 'funny'], none: ['long'] }, taste: 'warming' },
  grandparents: { kind: 'storytelling', wants: { any: ['history', 'music'], none: ['tense'] }, taste: 'sweet' },
  scouts: { kind: 'storytelling', wants: { any: ['animals', 'tense'], none: ['love'] }, taste: 'savoury' },
  secretWriters: { kind: 'author', wants: { any: ['long', 'sad'], none: ['howTo'] }, taste: 'warming' },
  ojekDrivers: { kind: 'bookClub', wants: { any: ['short', 'funny'], none: ['children'] }, taste: 'warming' },
  choir: { kind: 'author', wants: { any: ['music', 'love'], none: ['sad'] }, taste: 'sweet' },
  cooks: { kind: 'author', wants: { any: ['food', 'plants'], none: ['tense'] }, taste: 'sweet' },
  cousins: { kind: 'storytelling', wants: { any: ['mystery', 'funny'], none: ['money'] }, taste: 'savoury' },
} as const satisfies Record<string, Audience>;

export type AudienceId = keyof typeof TABLE;
export const AUDIENCES: Readonly<Record<AudienceId, Audience>> = TABLE;
export const AUDIENCE_IDS: readonly AudienceId[] = keysOf(AUDIENCES);

export const READING_EVENINGS = {
  fromDay: 10,
  titles: 3,
  energy: 20,
  loyalReadersPerStar: 1,
  /** For a guest who finds what they love, and for a terrace that seats more. */
  extraReaders: 1,
  seats: 6,
  /** From each resident who came, for an evening this good. */
  hearts: 1,
  heartsFromStars: 2,
} as const;
