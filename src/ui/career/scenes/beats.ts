import type { TitleId } from '../../../sim/career/content/titles.ts';
import type { Choice, Played, Stage } from '../../../sim/career/core/scenes.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import type { Chosen, Line, Lines, Script, StageWords } from '../../../text/script.ts';
import { givenName, shopNameOf } from '../own/names.ts';
import { signerName } from './people.ts';

/** One step of a scene. The choice keeps its place once it is made, as the owner's reply or as the book. */
export type Beat =
  | { readonly kind: 'line'; readonly line: Line<string> }
  | { readonly kind: 'book'; readonly book: TitleId }
  | { readonly kind: 'choice' };

function chosenOf(choice: Choice): Chosen {
  return 'book' in choice ? { book: titleText.value[choice.book].name, fits: choice.fits } : choice;
}

export function stageWords({ names, residents, spouse, readers, earlier, facts }: Stage): StageWords<string> {
  return {
    shop: shopNameOf({ own: { names } }),
    owner: givenName({ own: { names } }, 'owner') ?? null,
    cat: givenName({ own: { names } }, 'cat') ?? null,
    lives: (resident) => residents.includes(resident),
    residents: residents.length,
    spouse: spouse && { id: spouse, name: residentText.value[spouse].name },
    readers: readers.map(({ signer, title }) => ({ name: signerName(signer), book: titleText.value[title].name })),
    earlier: earlier && chosenOf(earlier),
    holds: (fact) => facts.includes(fact),
  };
}

function spoken(lines: Lines<string>): Beat[] {
  return lines.flatMap((line) => (line ? [{ kind: 'line', line }] : []));
}

/** All of a scene that can be known so far: it stops at a choice that is still to be made. */
export function beatsOf(script: Script<string, string>, { stage, choice }: Pick<Played, 'stage' | 'choice'>): Beat[] {
  const words = stageWords(stage);
  const before = spoken(script.lines(words));
  if (!script.choice) return before;
  if (!choice) return [...before, { kind: 'choice' }];
  const made: Beat =
    'book' in choice
      ? { kind: 'book', book: choice.book }
      : { kind: 'line', line: ['owner', script.choice.replies?.[choice.reply] ?? ''] };
  return [...before, made, ...spoken(script.choice.after(words, chosenOf(choice)))];
}
