import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, it } from 'vitest';
import { signboard } from '../../../src/art/shop/frontage.tsx';
import { start } from '../../../src/sim/career/step.ts';
import { LooksView } from '../../../src/ui/career/menu/looks-view.tsx';
import { givenName, shopNameOf } from '../../../src/ui/career/own/names.ts';
import { NewLook } from '../../../src/ui/career/own/new-look.tsx';
import { withCareer } from '../../support/career.ts';
import { linesOn } from '../../support/screen.ts';

const named = (shop) => ({ own: { names: { shop, owner: null, cat: null } } });
const AFTER_PINISI = withCareer(start(7), { scenes: { pinisi: { ended: { day: 1 } } } });

describe('a name on screen', () => {
  it('is the game’s own for a shop that has none, and nothing for a cat', () => {
    expect([shopNameOf(named(null)), givenName(named(null), 'cat')]).toEqual(['Toko Buku Senja', undefined]);
  });

  it('is isolated only if it has letters that run from the right', () => {
    for (const name of ['مكتبة 7', 'Toko ספר']) expect(shopNameOf(named(name))).toBe(`\u2068${name}\u2069`);
    for (const name of ['<i>Kita</i>', '書店 ❤️']) expect(shopNameOf(named(name))).toBe(name);
  });

  it('is text on the sign, at its own width until the room runs out', () => {
    const sign = (ems) => render(h('g', null, signboard({ sign: 'teak', name: '<b>&', ems }, 160)));
    expect(sign(5)).toContain('>&lt;b>&amp;</text>');
    const lettering = (ems) => /font-size="(.*?)".*textLength="(.*?)"/.exec(sign(ems)).slice(1).map(Number);
    expect([5, 16, 30].map(lettering)).toEqual([
      [12, 60],
      [10, 160],
      [8, 160],
    ]);
  });
});

describe('a look', () => {
  it('says what earns it, until it is earned', () => {
    const lines = linesOn(AFTER_PINISI, LooksView);
    expect(lines).toContain('Papan pinisi');
    expect(lines).toContain('Lampu pasar malam Dari Kisah Ana, bab 4');
    expect(lines).toContain('Ukiran Jepara Ikuti 2 perayaan (0/2)');
  });

  it('is told of by the scene that earned it, and by no other', () => {
    expect(linesOn(AFTER_PINISI, NewLook, { scene: 'pinisi' })).toEqual(['Papan nama baru untuk tokomu: Papan pinisi']);
    expect(linesOn(AFTER_PINISI, NewLook, { scene: 'lampion' })).toEqual([]);
  });
});
