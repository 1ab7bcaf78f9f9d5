import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('src', { recursive: true })
  .map((name) => posix.join('src', ...name.split(/[\\/]/)))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, code: readFileSync(path, 'utf8') }));

const IMPORT = /^(?:import|export) (type )?(?:[^;']*? from )?'(\.[^']+)'|\bimport\('(\.[^']+)'\)/gm;

const imports = files.flatMap(({ path, code }) =>
  [...code.matchAll(IMPORT)].map(([, typesOnly, target, loaded]) => ({
    from: path,
    to: posix.join(posix.dirname(path), target ?? loaded),
    typesOnly: !!typesOnly,
    onDemand: !!loaded,
  })),
);
const values = imports.filter(({ typesOnly }) => !typesOnly);

const between = (from, to, among = imports) => among.filter((one) => from.test(one.from) && to.test(one.to));

/** What each top-level folder may import. From those under `types` it may take nothing else. */
const LAYERS = {
  sim: { values: [] },
  saves: { values: ['sim'] },
  engine: { values: ['sim', 'saves'] },
  modes: { values: ['sim', 'saves', 'engine'] },
  text: { values: [], types: ['sim'] },
  art: { values: [], types: ['sim'] },
  sound: { values: ['sim'] },
  pwa: { values: [] },
  ui: { values: ['sim', 'engine', 'modes', 'text', 'art', 'sound', 'pwa'] },
};

const layerOf = (path) => path.split('/')[1];

test('every folder of the source is a layer', () => {
  const folders = new Set(files.map(({ path }) => layerOf(path)).filter((name) => !name.includes('.')));
  expect([...folders].sort()).toEqual(Object.keys(LAYERS).sort());
});

test.each(Object.entries(LAYERS))('%s imports only what lies below it', (layer, allowed) => {
  const mayTake = ({ to, typesOnly }) =>
    [layer, ...allowed.values, ...((typesOnly && allowed.types) || [])].includes(layerOf(to));
  expect(imports.filter((one) => layerOf(one.from) === layer && !mayTake(one))).toEqual([]);
});

/** An import as an arrow between the two siblings, files or folders, at which its paths part. */
function arrowOf({ from, to }) {
  const [one, other] = [from.split('/'), to.split('/')];
  const depth = one.findIndex((name, index) => name !== other[index]) + 1;
  return [one, other].map((path) => path.slice(0, depth).join('/'));
}

/** The arrows that are left once all that lead nowhere, or come from nowhere, have been taken away. */
function circlesAmong(all) {
  let arrows = all.map((one) => ({ ...one, ends: arrowOf(one) }));
  for (let before = Infinity; arrows.length < before; ) {
    before = arrows.length;
    const [starts, ends] = [0, 1].map((end) => new Set(arrows.map((arrow) => arrow.ends[end])));
    arrows = arrows.filter((arrow) => ends.has(arrow.ends[0]) && starts.has(arrow.ends[1]));
  }
  return arrows.map(({ from, to }) => `${from} → ${to}`);
}

test('a circle between folders is found, though no two files import each other', () => {
  const arrow = (from, to) => ({ from: `src/${from}.ts`, to: `src/${to}.ts` });
  const oneWay = [arrow('a/one', 'b/one'), arrow('b/two', 'c/one')];
  expect(circlesAmong(oneWay)).toEqual([]);
  expect(circlesAmong([...oneWay, arrow('c/two', 'a/two')])).toHaveLength(3);
});

test.each(Object.keys(LAYERS))('at every depth of %s, imports between siblings run one way', (layer) => {
  expect(circlesAmong(values.filter(({ from, to }) => layerOf(from) === layer && layerOf(to) === layer))).toEqual([]);
});

test('the ten-day game and Karier do not import each other', () => {
  const tenDay = /\/(ten-day|challenge|review|history|replay)[/.]/;
  const career = /\/career[/.]|^src\/(art|sound)\//;
  expect([between(tenDay, tenDay).length, between(career, career).length]).not.toContain(0);
  expect([...between(tenDay, career), ...between(career, tenDay)]).toEqual([]);
});

test('sound is only ever loaded on demand', () => {
  const reaching = between(/^src\/(?!sound\/)/, /^src\/sound\//, values);
  expect(reaching).not.toEqual([]);
  expect(reaching.filter(({ onDemand }) => !onDemand)).toEqual([]);
});

test('the rules draw no luck of their own', () => {
  expect(files.filter(({ path, code }) => path.startsWith('src/sim/') && code.includes('Math.random'))).toEqual([]);
});

test('only one module of the rules reaches into a shelf’s stock', () => {
  const reaching = files.filter(
    ({ path, code }) => path.startsWith('src/sim/') && /\b(boxed|onTheWay)\b|\.items\b/.test(code),
  );
  expect(reaching.map(({ path }) => path)).toEqual(['src/sim/career/core/stock.ts']);
});

test("the shop's picture needs nothing from the pictures that load apart from it", () => {
  const always = /^src\/art\/(kit|people|things|books|shop)\//;
  const apart = /^src\/art\/(home|town|mine)\//;
  expect(between(apart, always)).not.toEqual([]);
  expect(between(always, apart)).toEqual([]);
});
