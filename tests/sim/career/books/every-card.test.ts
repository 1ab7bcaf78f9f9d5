import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handOn } from '../../../../scripts/balance/hand.ts';
import { invest } from '../../../../scripts/balance/investing.ts';
import { COMPLETIONIST, playDay } from '../../../../scripts/balance/players.ts';
import { playDueScenes } from '../../../../scripts/balance/scenes.ts';
import { TITLE_IDS } from '../../../../src/sim/career/content/titles.ts';
import { isSigned } from '../../../../src/sim/career/core/cards.ts';
import { nextChapter } from '../../../../src/sim/career/scenes/chapters.ts';
import { start } from '../../../../src/sim/career/step.ts';
import { exported } from '../../../support/career.ts';

const PLAYER = { ...COMPLETIONIST, advises: 1, hurries: true } as const;
const MOST_DAYS = 250;

function playedToTheClose(career) {
  const hand = handOn(career);
  hand.try({ type: 'putAwayGreeting' });
  for (let day = 0; day < MOST_DAYS && nextChapter(hand.career); day++) {
    if (!hand.career.today.closed) playDay(hand, PLAYER);
    invest(hand, PLAYER.buys, PLAYER.looksEvery);
    PLAYER.errands(hand);
    playDueScenes(hand);
    hand.try({ type: 'sleep' });
  }
  return hand.career;
}

const older = readdirSync('tests/fixtures/careers').map((file) => file.replace('.json', ''));

test.each(['a new career', ...older])('from %s, legal play signs every card and hears the last chapter', (name) => {
  const career = playedToTheClose((older.includes(name) ? exported(name) : start(5)).career);
  expect(TITLE_IDS.filter((title) => !isSigned(career, title))).toEqual([]);
  expect(nextChapter(career)).toBeUndefined();
});
