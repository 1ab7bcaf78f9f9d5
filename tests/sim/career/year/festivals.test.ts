import { expect, test } from 'vitest';
import { careerFormat } from '../../../../src/saves/career/format.ts';
import { decode, encode } from '../../../../src/saves/format.ts';
import { HEADLINE_IDS, HEADLINES } from '../../../../src/sim/career/content/headlines.ts';
import { RESIDENT_IDS } from '../../../../src/sim/career/content/residents.ts';
import { titlesFrom } from '../../../../src/sim/career/content/titles.ts';
import { festivalOn, weekOf, YEAR_DAYS } from '../../../../src/sim/career/core/calendar.ts';
import { draftOf } from '../../../../src/sim/career/core/draft.ts';
import { fits } from '../../../../src/sim/career/core/judge.ts';
import { eventOn } from '../../../../src/sim/career/core/weather.ts';
import { leadsOf } from '../../../../src/sim/career/leads.ts';
import {
  headlineRules,
  openChoice,
  printThePaper,
  todaysClippings,
} from '../../../../src/sim/career/paper/headlines.ts';
import { SCENES } from '../../../../src/sim/career/scenes/all.ts';
import { FESTIVAL_SCENES } from '../../../../src/sim/career/scenes/festivals.ts';
import { scenesDue } from '../../../../src/sim/career/scenes/rules.ts';
import { festivalScripts } from '../../../../src/text/id/career/scenes/festivals.ts';
import { titleText } from '../../../../src/text/id/career/titles/all.ts';
import { beatsOf } from '../../../../src/ui/career/scenes/beats.ts';
import { after, closing, exported, onDay, plainMorning, sleep, withCareer } from '../../../support/career.ts';

const days = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const due = ({ career }) => scenesDue(career).filter((id) => SCENES[id].family === 'festivals');
const begin = (scene) => ({ type: 'beginScene', scene });
const play = (scene, book) => [begin(scene), { type: 'offerInScene', scene, book }, { type: 'endScene', scene }];
const linesOf = (id, played) =>
  beatsOf(festivalScripts[id], played).flatMap((beat) => (beat.kind === 'line' ? [beat.line] : []));
const told = ({ career }, id) => linesOf(id, career.scenes[id]).join('\n');

const FESTIVALS = [
  ['sekolah', 4, 57],
  ['agustusan', 11, 67],
  ['pasarmalam', 20, 76],
  ['sumpah', 26, 82],
  ['laron', 32, 88],
  ['tahunbaru', 42, 98],
  ['takbiran', 49, 105],
  ['idulfitri', 50, 106],
] as const;

test('each scene is due on its own day, and on no other', () => {
  const offered = days(1, 2 * YEAR_DAYS).flatMap((day) => due(onDay(plainMorning, day)).map((id) => [id, day]));
  expect(offered).toEqual([
    ...FESTIVALS.map(([name, day]) => [`${name}1`, day]),
    ...FESTIVALS.map(([name, , day]) => [`${name}2`, day]),
  ]);
});

test.each(FESTIVALS)('%s remembers the first year’s book, in the second year and the third', (name, first, second) => {
  const [again, book] = [`${name}2`, 'cloveAudit'];
  const chosen = after(onDay(plainMorning, first), play(`${name}1`, book));
  const yearTwo = after(onDay(chosen, second), play(again, 'potBand'));
  expect([due(chosen), due(yearTwo)]).toEqual([[], []]);
  expect(told(yearTwo, again)).toContain(titleText[book].name);
  expect(told(after(onDay(yearTwo, second + YEAR_DAYS), [begin(again)]), again)).toContain(titleText[book].name);
  expect(told(after(onDay(plainMorning, second), [begin(again)]), again)).not.toContain(titleText[book].name);
});

test.each(Object.entries(FESTIVAL_SCENES))('%s can be met, and missed, with the first titles', (_, { choice }) => {
  const verdicts = titlesFrom('start').map((title) => choice && 'wants' in choice && fits(choice.wants, title));
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test.each(Object.keys(FESTIVAL_SCENES))('in %s, two of four residents speak, and more of sixteen', (id) => {
  const { stage } = after(onDay(plainMorning, 4), [begin('sekolah1')]).career.scenes.sekolah1;
  const [four, sixteen] = [4, 16].map((count) => {
    const residents = RESIDENT_IDS.slice(0, count);
    return linesOf(id, { stage: { ...stage, residents }, choice: null }).filter(([who]) => residents.includes(who));
  });
  expect(four.length).toBeGreaterThanOrEqual(2);
  // Hardly anyone has moved in by the first day of school.
  expect(sixteen.length).toBeGreaterThanOrEqual(id === 'sekolah1' ? 2 : 3);
});

test('at Idulfitri a spouse comes along, and is not called on', () => {
  const save = onDay(exported('keen-evening55'), 50);
  const married = withCareer(save, { town: { ...save.career.town, spouse: 'sari' } });
  const [alone, together] = [save, married].map((one) => told(after(one, [begin('idulfitri1')]), 'idulfitri1'));
  expect([alone, together].map((lines) => /^sari,/m.test(lines))).toEqual([true, false]);
  expect(together).toContain('Kamu dan Sari');
});

test('one that is put off waits, and one that is missed is gone', () => {
  const morning = onDay(plainMorning, 11);
  expect(due(after(morning, [begin('agustusan1'), ...closing, sleep]))).toEqual(['agustusan1']);
  expect(due(after(morning, [...closing, sleep]))).toEqual([]);
});

test('an older career wakes to its third school year, led by the festival, and saves what it chose', () => {
  const morning = after(exported('all-evening111'), [sleep, ...closing, sleep]);
  expect([morning.career.day, leadsOf(morning.career)[0].scene]).toEqual([113, 'sekolah2']);
  const played = after(morning, play('sekolah2', 'sonInLaw'));
  expect(played.career.scenes.sekolah2).toMatchObject({ stage: { earlier: null }, choice: { fits: true } });
  expect(decode(careerFormat, encode(careerFormat, played)).state.career.scenes).toEqual(played.career.scenes);
});

test('a festival’s day has weather, and no other event', () => {
  const festivals = days(1, 2 * YEAR_DAYS).filter(festivalOn);
  for (const seed of days(1, 30)) {
    expect(festivals.map((day) => eventOn(seed, day))).toEqual(
      festivals.map((day) => (weekOf(day) === 'rains' ? 'rain' : 'sunny')),
    );
  }
});

test.each([true, false])('no news or sequel falls on a festival, and none is lost (accepting: %s)', (accepted) => {
  for (const seed of days(1, 5)) {
    const career = draftOf({ ...plainMorning.career, seed, balance: 1e6 });
    const printed = days(1, 3 * YEAR_DAYS + 7).flatMap((day) => {
      career.day = day;
      printThePaper(career);
      const clippings = todaysClippings(career);
      if (accepted && openChoice(career))
        headlineRules.answerHeadline.apply(career, { type: 'answerHeadline', accepted });
      return clippings;
    });
    const sequel = accepted ? 'afterYes' : 'afterNo';
    const having = (part) => new Set(printed.filter((one) => one.part === part).map(({ headline }) => headline));
    expect(printed.filter(({ day }) => festivalOn(day))).toEqual([]);
    expect(having('opening')).toEqual(new Set(HEADLINE_IDS));
    expect(having(sequel)).toEqual(new Set(HEADLINE_IDS.filter((id) => HEADLINES[id][sequel])));
  }
});
