import type { Scene } from '../../scenes/scene.ts';
import { TITLE_IDS } from '../titles.ts';

/** Ana's story, in order. Each is named for what it leaves in the shop. */
export const CHAPTER_IDS = ['tudung', 'potret', 'pinisi', 'lampion', 'kartu'] as const;
export type ChapterId = (typeof CHAPTER_IDS)[number];

interface Chapter extends Pick<Scene, 'cast' | 'choice' | 'reward'> {
  /** The titles with readers that it waits for. */
  readonly cards: number;
}

export const CHAPTERS: Readonly<Record<ChapterId, Chapter>> = {
  tudung: { cards: 10, cast: ['baker'], choice: { replies: ['cake', 'story'] }, reward: { loyalReaders: 2 } },
  potret: { cards: 30, cast: ['barber'], choice: { replies: ['knew', 'book'] }, reward: { loyalReaders: 3, mood: 10 } },
  pinisi: {
    cards: 60,
    cast: ['gono'],
    choice: { replies: ['goOn', 'told'] },
    reward: { loyalReaders: 4, mood: 15 },
  },
  lampion: {
    cards: 90,
    cast: ['marsih'],
    choice: { replies: ['comeIn', 'wait'] },
    reward: { loyalReaders: 5, mood: 20 },
  },
  kartu: {
    cards: TITLE_IDS.length,
    cast: ['aminah', 'baker', 'barber', 'gono', 'marsih', 'ana'],
    choice: { wants: { all: ['long'], none: ['sad'] } },
    reward: { loyalReaders: 10, mood: 50, hearts: 1 },
  },
};
