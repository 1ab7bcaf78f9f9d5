import { expect, onTestFinished, test, vi } from 'vitest';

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

test('only words that fail to load are Indonesian, until they are asked for again and come', async () => {
  const { books, lacksChosenWords, language, languageOf, speak, withWords } = await setUp();
  const earlier = books();
  await speak('en');
  const load = vi.fn(english).mockRejectedValueOnce(new Error('offline'));
  const later = await withWords(Promise.resolve(books(load)));
  const seen = () => [
    language.value,
    earlier.value.title,
    later.value.title,
    languageOf(later),
    lacksChosenWords.value,
  ];
  expect(seen()).toEqual(['en', 'The sea', 'Laut', 'id', true]);
  await speak();
  await expect.poll(seen).toEqual(['en', 'The sea', 'The sea', 'en', false]);
});

test('an emptied file is a failure, and without the first screen’s words the language stays', async () => {
  const { books, lacksChosenWords, language, speak } = await setUp();
  books(async () => ({}));
  const later = books();
  await speak('en');
  expect([language.value, later.value.title, lacksChosenWords.value]).toEqual(['id', 'Laut', true]);
});

test('stalled words are waited for briefly, and only once, and take their place when they come', async () => {
  const { books, lacksChosenWords, speak, withWords } = await setUp();
  books();
  await speak('en');
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  let arrive: (words) => void;
  const stalled = new Promise((resolve) => {
    arrive = resolve;
  });
  const load = vi.fn(() => stalled);
  const opening = withWords(Promise.resolve(books(load)));
  await vi.advanceTimersByTimeAsync(1000);
  expect(lacksChosenWords.value).toBe(false);
  await vi.advanceTimersByTimeAsync(1000);
  const text = await opening;
  expect([text.value.title, lacksChosenWords.value]).toEqual(['Laut', true]);

  expect((await withWords(Promise.resolve(books()))).value.title).toBe('The sea');
  arrive(await english());
  await vi.advanceTimersByTimeAsync(0);
  expect([text.value.title, lacksChosenWords.value, load.mock.calls.length]).toEqual(['The sea', false, 1]);
});

test('the last choice wins, though an earlier one takes longer', async () => {
  const { books, speak } = await setUp();
  const text = books();
  await Promise.all([speak('en'), speak('id')]);
  expect(text.value.title).toBe('Laut');
});
