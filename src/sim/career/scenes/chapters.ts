import { tableOf } from '../../table.ts';
import { CHAPTER_IDS, CHAPTERS, type ChapterId } from '../content/scenes/chapters.ts';
import { cardsSigned } from '../core/cards.ts';
import type { Career } from '../core/career.ts';
import type { Lack } from '../core/rule.ts';
import { hasEnded } from '../core/scenes.ts';
import type { Scene } from './scene.ts';

const FACTS = {
  pinisi: { metGono: ({ goals }) => goals.quests.includes('meetGono') },
  lampion: { marsihLaughed: ({ villages }) => !!villages.delivered.marsih?.length },
} satisfies { [Id in ChapterId]?: Scene['facts'] };

export type ChapterFact = keyof (typeof FACTS.pinisi & typeof FACTS.lampion);

export function chaptersTold(career: Career): ChapterId[] {
  return CHAPTER_IDS.filter((id) => hasEnded(career, id));
}

/** Undefined once the story is told. */
export function nextChapter(career: Career): ChapterId | undefined {
  return CHAPTER_IDS.find((id) => !hasEnded(career, id));
}

function whyNotTell(career: Career, id: ChapterId): Lack | undefined {
  const { cards } = CHAPTERS[id];
  if (id !== nextChapter(career)) return 'noSuchThing';
  if (cardsSigned(career) < cards) return { lacks: 'goal', goal: { of: 'cards', goal: cards } };
  return CHAPTER_IDS.some((told) => career.scenes[told]?.ended?.day === career.day) ? 'onceADay' : undefined;
}

export const CHAPTER_SCENES: Readonly<Record<ChapterId, Scene>> = tableOf(CHAPTER_IDS, (id) => ({
  ...CHAPTERS[id],
  family: 'chapters',
  facts: id === 'pinisi' || id === 'lampion' ? FACTS[id] : {},
  whyNot: (career) => whyNotTell(career, id),
}));
