import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LINK_PICTURE, withLinkPicture } from '../../scripts/build/link-card.ts';

const page = readFileSync('index.html', 'utf8');
const tag = (html, name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(html)?.[1];

test('with no site, a link has a title and a description, and no picture', () => {
  const html = withLinkPicture(page, undefined);
  expect(['title', 'description', 'image'].map((name) => tag(html, name))).toEqual([
    'Toko Buku Senja',
    'Bangun toko kecil menjadi tujuan baca favorit kota.',
    undefined,
  ]);
});

test.each([
  ['https://example.com', 'https://example.com/'],
  ['https://example.com/toko', 'https://example.com/toko/'],
  ['https://example.com/toko/index.html?x=1#/karier', 'https://example.com/toko/'],
  ['https://example.com/toko "buku"/', 'https://example.com/toko%20%22buku%22/'],
])('the picture of %s is under %s', (site, folder) => {
  expect(tag(withLinkPicture(page, site), 'image')).toBe(folder + LINK_PICTURE.path);
  expect(existsSync(`public/${LINK_PICTURE.path}`)).toBe(true);
});

test.each(['example.com/toko', '/toko/', 'https://'])('%s is refused as a site', (site) => {
  expect(() => withLinkPicture(page, site)).toThrow('SENJA_SITE_URL');
});
