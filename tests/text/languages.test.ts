import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { decimal } from '../../src/text/amounts.ts';
import { speak } from '../../src/text/bundle.ts';
import { longDate } from '../../src/text/dates.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { rupiah } from '../../src/text/numbers.ts';
import { shortRupiah } from '../../src/text/short-rupiah.ts';

const modules = import.meta.glob('../../src/text/*/**/*.ts', { eager: true });

/** Each file of a folder of `text/`, by its path within that folder. */
function filesOf(folder) {
  const prefix = `../../src/text/${folder}/`;
  const within = Object.entries(modules).filter(([path]) => path.startsWith(prefix));
  return Object.fromEntries(within.map(([path, module]) => [path.slice(prefix.length), module]));
}

const namesIn = (files) => Object.entries(files).map(([file, module]) => [file, Object.keys(module).sort()]);

const leaves = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, item]) => leaves(item, `${path}.${key}`))
    : [[path, value]];

const dictionaries = Object.entries(filesOf('bundles')).flatMap(([file, module]) =>
  Object.entries(module).map(([name, dictionary]) => ({ file, name, dictionary })),
);

afterEach(() => speak('id'));

test('every folder of words is a language on offer', () => {
  const folders = readdirSync('src/text').filter((name) => !name.endsWith('.ts') && name !== 'bundles');
  expect(folders.sort()).toEqual(Object.keys(LANGUAGES).sort());
});

describe.each(Object.keys(LANGUAGES).filter((each) => each !== 'id'))('%s', (other) => {
  test('has the same files as Indonesian, with the same exports', () => {
    expect(Object.keys(filesOf(other))).toContain('career/town.ts');
    expect(namesIn(filesOf(other))).toEqual(namesIn(filesOf('id')));
  });

  test.each(dictionaries)('rewords $name, and leaves its Indonesian as it was', async ({ file, name, dictionary }) => {
    const indonesian = leaves(dictionary.value);
    await speak(other);
    const translated = leaves(dictionary.value);
    expect(dictionary.value).toMatchObject(filesOf(other)[file][name]);
    expect(translated.map(([path]) => path)).toEqual(indonesian.map(([path]) => path));
    expect(leaves(filesOf('id')[file][name])).toEqual(indonesian);
    await speak('id');
    expect(leaves(dictionary.value)).toEqual(indonesian);
  });

  test.each(dictionaries)('copies no sentence of $name', ({ file, name }) => {
    const wordsIn = (folder) => leaves(filesOf(folder)[file][name]).map(([, value]) => value);
    // Names, icons and single words can be the same in both; a sentence can't.
    const sentences = new Set(
      wordsIn('id').filter((value) => typeof value === 'string' && value.split(' ').length > 3),
    );
    expect(wordsIn(other).filter((value) => sentences.has(value))).toEqual([]);
  });
});

test('numbers and dates follow the language', async () => {
  const samples = () => [rupiah(1500), decimal(4.5), shortRupiah(2_500_000), longDate(0)];
  expect(samples()).toEqual(['Rp1.500', '4,5', 'Rp2,5 jt', '1 Januari 1970']);
  await speak('en');
  expect(samples()).toEqual(['Rp1,500', '4.5', 'Rp2.5m', '1 January 1970']);
});
