// Every branch of every scene, in every language. A new scene is walked without being named here.
import { h } from 'preact';
import { afterEach, describe, expect, test } from 'vitest';
import { RESIDENT_IDS } from '../../../src/sim/career/content/residents.ts';
import { TITLE_IDS } from '../../../src/sim/career/content/titles.ts';
import { fits } from '../../../src/sim/career/core/judge.ts';
import { SCENE_IDS, SCENES } from '../../../src/sim/career/scenes/all.ts';
import { speak } from '../../../src/text/bundle.ts';
import { sceneHeadings } from '../../../src/text/bundles/career/scenes/common.ts';
import { LANGUAGES } from '../../../src/text/language.ts';
import { beatsOf } from '../../../src/ui/career/scenes/beats.ts';
import { LOOKS } from '../../../src/ui/career/scenes/people.ts';
import { ScenePage } from '../../../src/ui/career/scenes/scene-page.tsx';
import { tellingOf } from '../../../src/ui/career/scenes/scene-view.tsx';
import { stocked } from '../../support/books.ts';
import { withCareer } from '../../support/career.ts';
import { htmlOn } from '../../support/screen.ts';

const tellings = Object.fromEntries(await Promise.all(SCENE_IDS.map(async (id) => [id, await tellingOf(id)])));
const scriptOf = (id) => tellings[id].scripts.value[id];

const BROKEN = /\b(undefined|null|NaN)\b|\[object/;
const UNNAMED = { shop: null, owner: null, cat: null };
const NAMED = { shop: 'Pustaka Kita', owner: 'Wening', cat: 'Oyen' };
const READERS = [
  { title: 'lighthouse', signer: 'retiredSailor' },
  { title: 'sleepyBuffalo', signer: 'sari.0' },
  { title: 'sonInLaw', signer: 'marsih' },
];

/** Each reply, or a book that fits and one that doesn't. */
function choicesIn(id) {
  const choice = SCENES[id]?.choice;
  if (!choice) return [];
  if (choice.replies) return choice.replies.map((reply) => ({ reply }));
  return [true, false].map((does) => ({ book: TITLE_IDS.find((one) => fits(choice.wants, one) === does), fits: does }));
}

/** Towns of none, four and all. The owner is single, or married to each who lives there. */
const TOWNS = [0, 4, RESIDENT_IDS.length].flatMap((count) => {
  const residents = RESIDENT_IDS.slice(0, count);
  return [null, ...residents].map((spouse) => ({ residents, spouse }));
});

function stagesOf(id) {
  const { facts = {}, recalls } = SCENES[id];
  const all = Object.keys(facts);
  const holding = all.length > 1 ? [[], ...all.map((fact) => [fact]), all] : [[], ...all.map((fact) => [fact])];
  const circumstances = [null, ...choicesIn(recalls)].flatMap((earlier) =>
    holding.flatMap((held) => [UNNAMED, NAMED].map((names) => ({ earlier, facts: held, names }))),
  );
  return TOWNS.flatMap((town, at) =>
    circumstances.map((more, n) => ({ day: 30, ...town, ...more, readers: READERS.slice(0, (at + n) % 4) })),
  );
}

function branchesOf(id) {
  const choices = SCENES[id].choice ? choicesIn(id) : [null];
  return stagesOf(id).flatMap((stage) => choices.map((choice) => ({ stage, choice })));
}

const linesOf = (id, branch) => beatsOf(scriptOf(id), branch).flatMap(({ line }) => (line ? [line] : []));

afterEach(() => speak('id'));

describe.each(SCENE_IDS)('%s', (id) => {
  const { cast, choice, recalls } = SCENES[id];
  const branches = branchesOf(id);

  test('its choice has words for each reply, or a book that fits, and what it recalls is a choice', () => {
    const script = scriptOf(id);
    expect(!!script.choice).toBe(!!choice);
    expect(Object.keys(script.choice?.replies ?? {}).sort()).toEqual([...(choice?.replies ?? [])].sort());
    if (choice?.wants) expect(choicesIn(id).map(({ book }) => TITLE_IDS.includes(book))).toEqual([true, true]);
    if (recalls) expect(choicesIn(recalls)).not.toEqual([]);
  });

  test('whoever speaks has a name and a face, and a resident lives in town or is in the cast', () => {
    const isPresent = (who, { residents }) =>
      RESIDENT_IDS.includes(who)
        ? residents.includes(who) || cast.includes(who)
        : who in LOOKS ||
          ['owner', 'narrator'].includes(who) ||
          (scriptOf(id).extras?.[who] && tellings[id].extras?.[who]);
    const absent = branches.flatMap((branch) => linesOf(id, branch).filter(([who]) => !isPresent(who, branch.stage)));
    expect([...new Set(absent.map(String))]).toEqual([]);
  });

  test.each(Object.keys(LANGUAGES))(
    'in %s, the same people speak in the same order, and say something',
    async (one) => {
      const speakers = () => branches.map((branch) => String(linesOf(id, branch).map(([who]) => who)));
      const indonesian = speakers();
      await speak(one);
      expect(speakers()).toEqual(indonesian);
      expect(indonesian).not.toContain('');
      const { choice: asked, outcome = '-' } = scriptOf(id);
      const { title, invitation } = sceneHeadings.value[id];
      const said = new Set(branches.flatMap((branch) => linesOf(id, branch).map(([, words]) => words)));
      const texts = [title, invitation, outcome, ...(asked ? [asked.ask] : []), ...said];
      expect(texts.filter((words) => typeof words !== 'string' || !words.trim() || BROKEN.test(words))).toEqual([]);
    },
  );

  test('its picture is drawn at every line, and its page once it is over', () => {
    const { Picture } = tellings[id];
    for (const branch of [branches[0], branches.at(-1)]) {
      const played = { ...branch, line: 0, ended: null };
      const save = withCareer(stocked, { scenes: { [id]: { ...played, ended: { day: 30, gains: {} } } } });
      const pictures = () =>
        beatsOf(scriptOf(id), branch).map((beat, line) =>
          h(Picture, { id, played, line, label: 'Gambar', speaker: beat.line?.[0] }),
        );
      for (const html of [htmlOn(save, pictures), htmlOn(save, ScenePage, { id, telling: tellings[id] })]) {
        expect(html).toContain('<svg');
        expect(html.match(BROKEN)?.[0]).toBeUndefined();
      }
    }
  });
});
