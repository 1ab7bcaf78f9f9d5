import { expect, test, vi } from 'vitest';

/** Afresh for each test, since a bundle stays for good once it is made. */
async function setUp() {
  vi.resetModules();
  const text = { ...(await import('../../src/text/bundle.ts')), ...(await import('../../src/text/language.ts')) };
  return { ...text, books: (load = english) => text.bundle(INDONESIAN, { '../en/books.ts': load }).bookText };
}

const INDONESIAN = { bookText: { title: 'Laut', author: 'Ana' } };
const english = async () => ({ bookText: { title: 'The sea' } });

test('a language is fetched only when it is chosen, and only once', async () => {
  const { books, speak, withWords } = await setUp();
  const load = vi.fn(english);
  await withWords(Promise.resolve(books(load)));
  expect(load).not.toHaveBeenCalled();
  for (const each of ['en', 'id', 'en']) await speak(each);
  expect(load).toHaveBeenCalledOnce();
});

test('code that loads later waits for its words, and what they leave out comes from the Indonesian', async () => {
  const { books, speak, withWords } = await setUp();
  await speak('en');
  const text = await withWords(Promise.resolve().then(() => books()));
  expect(text.value).toEqual({ title: 'The sea', author: 'Ana' });
});

test('if any words fail to load, all are Indonesian', async () => {
  const { books, language, speak, withWords } = await setUp();
  const earlier = books();
  await speak('en');
  const later = await withWords(Promise.resolve(books(() => Promise.reject(new Error('offline')))));
  expect([language.value, earlier.value.title, later.value.title]).toEqual(['id', 'Laut', 'Laut']);
});

test('the last choice wins, though an earlier one takes longer', async () => {
  const { books, speak } = await setUp();
  const text = books();
  await Promise.all([speak('en'), speak('id')]);
  expect(text.value.title).toBe('Laut');
});
