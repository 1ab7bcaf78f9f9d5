/** What a title can be, and what a reader can wish for or refuse. */
export const TRAITS = [
  // Subjects
  'sea',
  'food',
  'animals',
  'ghosts',
  'love',
  'family',
  'money',
  'history',
  'travel',
  'plants',
  'music',
  'mystery',
  // Moods
  'funny',
  'sad',
  'tense',
  'calm',
  // Form and length
  'howTo',
  'short',
  'long',
  // For small children, which not everything on the kids shelf is
  'children',
] as const;

export type Trait = (typeof TRAITS)[number];
