import { expect, test } from 'vitest';
import { answersSlip, fitsOf } from '../../../src/sim/career/books/match.ts';
import type { AskId } from '../../../src/sim/career/content/asks.ts';
import { ASK_IDS } from '../../../src/sim/career/content/asks.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { conversationText, requestText, twoRoadsRequests } from '../../../src/text/id/career/readers.ts';
import { replyTo, whatCameOf } from '../../../src/ui/career/books/advice/verdict-words.ts';
import { readerOf, signerOf } from '../../../src/ui/career/books/readers.ts';
import { answered, asking, stocked, titleThat, withBooks } from '../../support/books.ts';
import { withShelves } from '../../support/career.ts';

const collector = withBooks(stocked, { known: TITLE_IDS });

function verdict(ask, title, shop = collector) {
  const { save, advised } = answered(asking(ask, shop), { type: 'recommend', ask, title });
  return { reply: replyTo(save.career, advised), came: whatCameOf(save.career, advised), career: save.career };
}

test('after a miss every reader says why, in their own words where the request takes thought', () => {
  for (const ask of ASK_IDS) {
    const { reply, came } = verdict(ask, titleThat('miss', collector, ask));
    expect(reply).toEqual(readerOf(ask).miss ?? expect.stringMatching(/\w/));
    expect(came).toMatch(/^Tidak jadi membeli\./);
  }
});

test('each of two roads has its own thanks and its own note', () => {
  for (const [ask, said] of Object.entries(twoRoadsRequests) as [AskId, (typeof twoRoadsRequests)['tornLedger']][]) {
    for (const isSlip of [false, true]) {
      const title = fitsOf(ask).find((one) => answersSlip(ask, one) === isSlip);
      const { reply, career } = verdict(ask, title);
      expect(isSlip ? said.slipped : said).toMatchObject({ thanks: reply, note: signerOf(career, ask, title).note });
    }
  }
});

test('nobody gives thanks for a book that is sold out', () => {
  expect(verdict('retiredSailor', 'lighthouse').reply).toBe(requestText.retiredSailor.thanks);
  const { reply, came } = verdict('retiredSailor', 'lighthouse', withShelves(collector, { items: 0, boxed: 0 }));
  expect(conversationText.verdict.tomorrow).toContain(reply);
  expect(came).toBe('Ia kembali besok. Pastikan stok Novel sudah ada.');
});

test('a price that was haggled down is told as such, with no tip', () => {
  const cameAt = (markup) => verdict('retiredSailor', 'lighthouse', withShelves(collector, { markup })).came;
  expect(cameAt(45)).toMatch(/^Terjual Rp61\. Tip Rp\d+\. /);
  expect(cameAt(200)).toMatch(/^Ditawar, jadi Rp\d+\. (?!Tip)/);
});
