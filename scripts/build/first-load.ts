import { type BuildEnvironmentOptions, build, type Plugin, type Rolldown } from 'vite';
import { BROWSERS } from './browsers.ts';
import { nameCodeFolder, shortDigest } from './code-folder.ts';
import { compileShopEarly } from './compile-hint.ts';
import { splitEntry } from './inline-entry.ts';
import { firstVisitPage, launchPage } from './pages.ts';
import { version } from './version.ts';

async function bundled(options: BuildEnvironmentOptions): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { write: false, ...options },
  });
  return (result as Rolldown.RolldownOutput).output[0].code.trim();
}

function inlineScript(input: string): Promise<string> {
  return bundled({ target: BROWSERS, rolldownOptions: { input, output: { format: 'iife' } } });
}

async function markup(): Promise<string> {
  const code = await bundled({ ssr: 'scripts/build/first-screen.tsx' });
  const { firstScreen } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return firstScreen();
}

/** Makes the first screen's two pages: `index.html` for a visit over the network, and one for a launch from the cache. */
export function firstLoad(): Plugin {
  return {
    name: 'first-load',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const page = bundle['index.html'] as Rolldown.OutputAsset;
        const entry = Object.values(bundle).find(
          (file) => file.type === 'chunk' && file.isEntry,
        ) as Rolldown.OutputChunk;
        if (entry.imports.length) throw new Error(`The first screen would also wait for ${entry.imports}.`);

        const [sheetName = ''] = entry.viteMetadata?.importedCss ?? [];
        const style = String((bundle[sheetName] as Rolldown.OutputAsset).source).trim();
        // Emptied rather than deleted: a chunk that loads another still names it among its styles.
        (bundle[sheetName] as Rolldown.OutputAsset).source = '';

        compileShopEarly(bundle);
        const folder = nameCodeFolder(bundle);
        const { inline, file } = splitEntry(entry.code, folder);
        entry.code = file;

        const parts = {
          template: String(page.source),
          version: version(),
          boot: await inlineScript('src/boot.ts'),
          style,
        };
        const emit = (extension: string, source: string): string =>
          this.getFileName(
            this.emitFile({ type: 'asset', fileName: `launch-${shortDigest(source)}.${extension}`, source }),
          );
        page.source = firstVisitPage(parts, await markup(), inline);
        const script = emit('js', `(()=>{"use strict";${inline}})()`);
        // Not `.html`: hosts add scripts to that, and the worker keeps only what matches its digest.
        emit('txt', launchPage(parts, await inlineScript('src/launch-guard.ts'), script));
      },
    },
  };
}
