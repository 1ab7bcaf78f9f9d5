import { type BuildEnvironmentOptions, build, type Plugin, type Rolldown } from 'vite';
import { BROWSERS } from './browsers.ts';
import { splitEntry } from './inline-entry.ts';
import { contentSecurityPolicy } from './policy.ts';
import { withStylesInPlace } from './small-loader.ts';

async function bundled(options: BuildEnvironmentOptions): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { write: false, ...options },
  });
  return (result as Rolldown.RolldownOutput).output[0].code.trim();
}

function bootScript(): Promise<string> {
  return bundled({ target: BROWSERS, rolldownOptions: { input: 'src/boot.ts', output: { format: 'iife' } } });
}

async function markup(): Promise<string> {
  const code = await bundled({ ssr: 'scripts/build/first-screen.tsx' });
  const { firstScreen } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return firstScreen();
}

/** Fails the build where a plain `replace` would quietly leave the page as it was. */
function swap(html: string, target: string | RegExp, replacement: string): string {
  const swapped = html.replace(target, () => replacement);
  if (swapped === html) throw new Error(`index.html has no ${target}`);
  return swapped;
}

/**
 * Makes the first screen a single response, since a round trip costs a slow link more than all of
 * its bytes: a boot script, the styles, the markup, and then the game's script.
 */
export function onePage(): Plugin {
  return {
    name: 'one-page',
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

        const boot = await bootScript();
        const { inline, file } = splitEntry(withStylesInPlace(entry.code));
        entry.code = file;
        if (/<\/script|<!--/i.test(boot + inline)) throw new Error('A script holds text that would end its element.');

        const policy = contentSecurityPolicy([boot, inline], [style]);
        let html = String(page.source).replace(/\n\s*/g, '');
        html = swap(html, /<script type="module"[^>]*><\/script>/, '');
        html = swap(html, /<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`);
        html = swap(
          html,
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${boot}</script><title>`,
        );
        page.source = swap(
          html,
          '<div id="app"></div>',
          `<div id="app" class="built">${await markup()}</div><script type="module">${inline}</script>`,
        );
      },
    },
  };
}
