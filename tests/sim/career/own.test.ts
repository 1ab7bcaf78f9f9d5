import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { careerFormat } from '../../../src/saves/career/format.ts';
import { decode, encode } from '../../../src/saves/format.ts';
import { SHOP_LOOKS } from '../../../src/sim/career/content/own.ts';
import { UNNAMED } from '../../../src/sim/career/core/own.ts';
import { EARNED_BY, lookFrom } from '../../../src/sim/career/own/looks.ts';
import { SCENE_IDS, SCENES } from '../../../src/sim/career/scenes/all.ts';
import { start, step } from '../../../src/sim/career/step.ts';
import { after, closing, goBack, order, sleep, tick, withCareer } from '../../support/career.ts';

const NEW = start(7);
const name = (typed, what = 'shop') => ({ type: 'name', what, name: typed });
const choose = (part, look) => ({ type: 'chooseLook', part, look });
const kept = (typed) => after(NEW, [name('Lama'), name(typed)]).career.own.names.shop;
const reopened = (save) => decode(careerFormat, JSON.parse(JSON.stringify(encode(careerFormat, save))));

const ONE_CHARACTER = {
  'a letter': 'W',
  'a Han character': '書',
  'a letter with two marks': 'e\u0323\u0302',
  'a family': '👨‍👩‍👧‍👦',
  'a kiss in two skin tones': '👩🏽‍❤️‍💋‍👨🏿',
  'a flag': '🇮🇩',
  'a flag of tags': '🏴󠁧󠁢󠁷󠁬󠁳󠁿',
  'a keycap': '7️⃣',
  'a vowelled Arabic letter': 'بِّ',
  'a Devanagari conjunct': 'क्षि',
  'a Javanese stack': 'ꦤ꧀ꦢꦸ',
  'a Thai syllable': 'น้ำ',
  'a Hangul syllable in jamo': '책'.normalize('NFD'),
};

describe('a name', () => {
  it.each(Object.entries(ONE_CHARACTER))('may be 24 times %s, and no more', (_, character) => {
    const save = after(NEW, [name(character.repeat(24))]);
    expect(save.career.own.names.shop).toBe(character.repeat(24));
    expect(reopened(save)).toEqual({ kind: 'good', state: save });
    expect(step(NEW, name(character.repeat(26)))).toEqual({ ok: false, reason: { lacks: 'brevity', amount: 2 } });
  });

  it.each(['<b>Toko</b> & "Kita"', 'مكتبة الغروب!', 'کتاب\u200cخانه', 'null', '0'])('is kept as typed: %s', (typed) => {
    expect(kept(typed)).toBe(typed);
  });

  it.each(['', '   ', '\t\u00a0\u3000', '\u200b', '\u3164', '\u202e'])('is taken away by %j', (typed) => {
    expect(kept(typed)).toBeNull();
  });

  it('loses the spaces around it, which are not counted, and whatever could not be printed', () => {
    expect(kept(`  ${'W'.repeat(24)}  `)).toBe('W'.repeat(24));
    expect(kept('Toko\t\0 \u202eKita\ud83d')).toBe('Toko Kita');
  });

  it('that is accepted never spoils the save', () => {
    const units = fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.constantFrom('\u{e0067}', '\u200d👩'));
    const runs = fc.array(fc.tuple(units, fc.nat(300)), { maxLength: 4 });
    fc.assert(
      fc.property(runs, (parts) => {
        const outcome = step(NEW, name(parts.map(([unit, count]) => unit.repeat(count)).join('')));
        if (outcome.ok) expect(reopened(outcome.state).kind).toBe('good');
      }),
    );
  });

  it('stays, with the looks, when an earlier morning is gone back to', () => {
    const save = after(NEW, [...closing, sleep, name('Oyen', 'cat'), choose('walls', 'guava')]);
    expect(after(save, [goBack(1)]).career.own).toEqual(save.career.own);
  });
});

describe('the looks', () => {
  const festivals = SCENE_IDS.filter((id) => SCENES[id].family === 'festivals');
  const endedOn = (days) =>
    withCareer(NEW, {
      scenes: Object.fromEntries(Object.entries(days).map(([id, day]) => [id, { ended: day && { day } }])),
    });
  const onOffer = (save, part) => Object.keys(SHOP_LOOKS[part]).filter((look) => step(save, choose(part, look)).ok);

  it.each(Object.keys(SHOP_LOOKS))('of the %s are three at first, and six after every scene', (part) => {
    expect(onOffer(NEW, part)).toHaveLength(3);
    expect(onOffer(endedOn(Object.fromEntries(SCENE_IDS.map((id) => [id, 1]))), part)).toHaveLength(6);
  });

  it('that must be earned each come from one scene, which tells of it', () => {
    const { career } = endedOn(Object.fromEntries(SCENE_IDS.map((id, at) => [id, at + 1])));
    const told = SCENE_IDS.flatMap((id) => lookFrom(career, id) ?? []);
    expect(told.sort()).toEqual(
      Object.keys(EARNED_BY)
        .filter((look) => EARNED_BY[look])
        .sort(),
    );
  });

  it('of festivals come in the order that any of them end, and not from one that is put off', () => {
    const [first, second, third] = festivals;
    const save = endedOn({ [first]: 20, [second]: 9, [third]: null, tudung: null });
    const brought = [first, second, third, 'tudung'].map((id) => lookFrom(save.career, id));
    expect(brought).toEqual(['carved', 'flag', undefined, undefined]);
    expect(onOffer(save, 'walls')).not.toContain('bamboo');
  });

  it('of one part cannot go on another', () => {
    expect(step(NEW, choose('sign', 'guava'))).toEqual({ ok: false, reason: 'noSuchThing' });
  });

  it('and the names have no effect on trade', () => {
    const day = [order('novel', 1), tick(300), ...closing];
    const { career } = after(NEW, [name('Pustaka'), choose('sign', 'enamel'), choose('awning', 'lurik'), ...day]);
    expect(career.own.looks).toEqual({ sign: 'enamel', walls: 'cream', awning: 'lurik' });
    expect({ ...career, own: UNNAMED }).toEqual(after(NEW, day).career);
  });
});
