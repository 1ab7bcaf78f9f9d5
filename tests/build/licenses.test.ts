import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const packageOf = (specifier: string): string => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

/** Vite lists only what the page bundles, so this also reads the source of the workers, which are built apart. */
function imported(): string[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => [
      ...readFileSync(`src/${name}`, 'utf8').matchAll(
        /(?:^import |^(?:import|export|\}).* from |import\()'([^.'][^']*)'/gm,
      ),
    ])
    .map(([, specifier]) => packageOf(specifier));
}

it('the build holds the whole licence of each library in the page, its workers and the service worker', () => {
  const notices = readFileSync('dist/licenses.txt', 'utf8');
  const libraries = new Set(imported());
  expect([...libraries]).toEqual(expect.arrayContaining(['preact', '@preact/signals']));
  for (const library of libraries) {
    const folder = `node_modules/${library}`;
    const { version, dependencies = {} } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    expect(notices).toContain(`## ${library} - ${version}`);
    expect(notices).toContain(readFileSync(`${folder}/${licence}`, 'utf8').trim());
    for (const dependency of Object.keys(dependencies)) libraries.add(dependency);
  }
});
