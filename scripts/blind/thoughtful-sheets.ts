import { mkdirSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { Cover } from '../../src/art/books/cover.tsx';
import type { RequestId, RequestKind } from '../../src/sim/career/content/requests/all.ts';
import { REQUESTS, REQUESTS_OF } from '../../src/sim/career/content/requests/all.ts';
import type { TitleId } from '../../src/sim/career/content/titles.ts';
import * as en from '../../src/text/en/career/thoughtful-requests.ts';
import * as enBooks from '../../src/text/en/career/titles/all.ts';
import * as id from '../../src/text/id/career/thoughtful-requests.ts';
import * as idBooks from '../../src/text/id/career/titles/all.ts';
import type { Language } from '../../src/text/language.ts';
import { SHELF_LETTERS, shelfOfTwelve } from './thoughtful.ts';

const WORDS = { id: { ...id, ...idBooks }, en: { ...en, ...enBooks } };

interface Said {
  readonly ask: string;
  readonly questions?: readonly { readonly question: string; readonly answer: string }[];
}

function saidBy(request: RequestId, language: Language): Said {
  const { halfRememberedRequests, anotherLikeItRequests, cantSayRequests, twoRoadsRequests } = WORDS[language];
  const all: Record<string, Said> = {
    ...halfRememberedRequests,
    ...anotherLikeItRequests,
    ...cantSayRequests,
    ...twoRoadsRequests,
  };
  return all[request] as Said;
}

/** `asked` has a digit for each request: the question whose answer is shown. Without it, only the questions are. */
export function sheetOf(kind: RequestKind, language: Language, asked = ''): string {
  const onCard = (title: TitleId): string =>
    `${WORDS[language].titleText[title].name}: ${WORDS[language].titleText[title].blurb}`;
  const entries = REQUESTS_OF[kind].map((request, index) => {
    const { ask, questions = [] } = saidBy(request, language);
    const { loved } = REQUESTS[request];
    const heard = questions[Number(asked.charAt(index)) - 1];
    return [
      `${index + 1}. “${ask}”`,
      ...(loved ? [`  (${onCard(loved)})`] : []),
      ...(heard
        ? [`  – ${heard.question}`, `  “${heard.answer}”`]
        : questions.map(({ question }, place) => `  ${place + 1}? ${question}`)),
      ...shelfOfTwelve(request).map((title, place) => `  ${SHELF_LETTERS[place]}) ${onCard(title)}`),
    ].join('\n');
  });
  return entries.join('\n\n');
}

const COVER = { width: 70, height: 98, pitch: 78, row: 124 };
const ROWS_A_PAGE = 10;

function rowOfCovers(request: RequestId, number: number, y: number): string {
  const covers = shelfOfTwelve(request).map((title, place) => {
    const x = place * COVER.pitch;
    const placed = `<svg x="${x}" y="${y + 18}" width="${COVER.width}" height="${COVER.height}"`;
    return `<text x="${x}" y="${y + 14}">${number}${SHELF_LETTERS[place]}</text>${renderToString(h(Cover, { title })).replace('<svg', placed)}`;
  });
  return covers.join('');
}

/** The covers of the half-remembered requests' shelves, at the size that a phone shows them. */
export function writeCovers(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const requests = REQUESTS_OF.halfRemembered;
  for (let first = 0; first < requests.length; first += ROWS_A_PAGE) {
    const rows = requests
      .slice(first, first + ROWS_A_PAGE)
      .map((request, row) => rowOfCovers(request, first + row + 1, row * COVER.row));
    const size = `width="${SHELF_LETTERS.length * COVER.pitch}" height="${ROWS_A_PAGE * COVER.row}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-size="14" font-family="sans-serif">${rows.join('')}</svg>`;
    writeFileSync(`${folder}/covers-${first + 1}.png`, new Resvg(svg, { background: 'white' }).render().asPng());
  }
}
