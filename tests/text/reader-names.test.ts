import { expect, test } from 'vitest';
import { requestText as english } from '../../src/text/en/career/requests/all.ts';
import { requestText as indonesian } from '../../src/text/id/career/requests/all.ts';

/** A remark after the name, a parent known by their child, or a trade. A form of address such as "Pak" stays. */
const HAS_WORDS =
  /, \D|\(|nya |^(Ayah|Abi|Bunda|Papa|Mami|Ibu|Anak|Staf|Kader|Calon|Bidan|Dokter|Ny\.) |\b(Guru|Ketua|Manajer|Direktur|RT|RW|Pos|dan)\b/;

test('a reader whose name has words in it is named in English', () => {
  const worded = Object.entries(indonesian).filter(([, { name }]) => HAS_WORDS.test(name));
  expect(worded.length).toBeGreaterThan(50);
  expect(worded.filter(([id, { name }]) => (english[id].name ?? name) === name).map(([, { name }]) => name)).toEqual(
    [],
  );
});
