import { afterEach, expect, test } from 'vitest';
import { language } from '../../src/text/language.ts';
import '../../src/text/english/career/all.ts';
import '../../src/text/english/coaching.ts';
import '../../src/text/english/front-door.ts';
import '../../src/text/english/settings.ts';

const modules = import.meta.glob(['../../src/text/*.ts', '../../src/text/career/*.ts'], { eager: true });
const dictionaries = Object.values(modules).flatMap((module) =>
  Object.entries(module).filter(([name]) => name.endsWith('Text')),
);

const leaves = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, item]) => leaves(item, `${path}.${key}`))
    : [[path, value]];

afterEach(() => {
  language.value = 'id';
});

test.each(dictionaries)('%s is whole in English, and comes back unchanged', (_, dictionary) => {
  const indonesian = leaves(dictionary);
  language.value = 'en';
  const english = leaves(dictionary);
  const kinds = (all) => all.map(([path, value]) => [path, typeof value]);
  expect(kinds(english)).toEqual(kinds(indonesian));
  expect(english).not.toEqual(indonesian);
  // Names, icons and single words can be the same in both; a sentence can't.
  const sentences = indonesian.filter(([, value]) => typeof value === 'string' && value.split(' ').length > 3);
  expect(english.filter(([, value]) => sentences.some(([, sentence]) => sentence === value))).toEqual([]);
  language.value = 'id';
  expect(leaves(dictionary)).toEqual(indonesian);
});
