// The blind check of the writing. `npm run blind` scores the recorded picks; `npm run blind -- id 1` prints a sheet.

import { fitsOf } from '../../src/sim/career/books/match.ts';
import type { RequestKind } from '../../src/sim/career/content/requests/all.ts';
import { REQUESTS_OF } from '../../src/sim/career/content/requests/all.ts';
import type { TitleId } from '../../src/sim/career/content/titles.ts';
import { best, sum } from '../../src/sim/table.ts';
import * as en from '../../src/text/en/career/books.ts';
import * as enReaders from '../../src/text/en/career/readers.ts';
import * as id from '../../src/text/id/career/books.ts';
import * as idReaders from '../../src/text/id/career/readers.ts';
import { isLanguage, type Language } from '../../src/text/language.ts';
import { PICKS, THOUGHTFUL_PICKS } from './picks.ts';
import { type Question, quiz } from './quiz.ts';
import { rightOf, THOUGHTFUL_KINDS } from './thoughtful.ts';
import { sheetOf, writeCovers } from './thoughtful-sheets.ts';

const LETTERS = 'ABCDEF';
/** Words match on their first letters, so that an ending makes no difference. Shorter ones are mostly grammar. */
const STEM = 5;
const WORDS = { id: { ...id, ...idReaders }, en: { ...en, ...enReaders } };

function onCard(title: TitleId, language: Language): string {
  const { name, blurb } = WORDS[language].titleText[title];
  return `${name}: ${blurb}`;
}

function sheet(language: Language, round: number): string {
  const lines = quiz(round).map(({ request, table }, index) => [
    `${index + 1}. “${WORDS[language].requestText[request].ask}”`,
    ...table.map((title, place) => `  ${LETTERS[place]}) ${onCard(title, language)}`),
  ]);
  return lines.map((question) => question.join('\n')).join('\n\n');
}

function stemsOf(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.map((word) => word.slice(0, STEM)),
  );
}

function byMatchingWords({ request, table }: Question, language: Language): TitleId | undefined {
  const asked = stemsOf(WORDS[language].requestText[request].ask);
  return best(table, (title) => [...stemsOf(onCard(title, language))].filter((stem) => asked.has(stem)).length);
}

function score({ language, round, letters }: (typeof PICKS)[number]): string {
  const questions = quiz(round);
  const fitted = (pick: (question: Question, index: number) => TitleId | undefined): number =>
    questions.filter((question, index) => fitsOf(question.request).includes(pick(question, index) as TitleId)).length;
  const model = fitted(({ table }, index) => table[LETTERS.indexOf(letters.charAt(index))]);
  const random = sum([...LETTERS], (letter) => fitted(({ table }) => table[LETTERS.indexOf(letter)])) / LETTERS.length;
  const words = fitted((question) => byMatchingWords(question, language));
  return `| ${language} | ${round} | ${model}% | ${Math.round(random)}% | ${words}% |`;
}

const [language, round, asked] = process.argv.slice(2);
if (!language) {
  console.log('| Language | Round | Model | Random | Matching words |\n|---|---|---|---|---|');
  for (const picks of PICKS) console.log(score(picks));
  console.log('\n| Language | Kind | Model |\n|---|---|---|');
  for (const { language, kind, asked, letters } of THOUGHTFUL_PICKS) {
    console.log(
      `| ${language} | ${kind}${asked === '' ? ', not asking' : ''} | ${rightOf(kind, letters)} of ${REQUESTS_OF[kind].length} |`,
    );
  }
} else if (language === 'covers' && round) {
  writeCovers(round);
} else if (isLanguage(language) && THOUGHTFUL_KINDS.includes(round as RequestKind)) {
  console.log(sheetOf(round as RequestKind, language, asked));
} else if (isLanguage(language) && (round === '1' || round === '2')) {
  console.log(sheet(language, Number(round)));
} else {
  console.error(`Name a language and a round (1, 2, ${THOUGHTFUL_KINDS.join(', ')}), or "covers" and a folder.`);
  process.exit(2);
}
