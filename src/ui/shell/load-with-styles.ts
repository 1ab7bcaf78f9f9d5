const loads: Record<string, Promise<unknown> | undefined> = {};
const failed: Record<string, HTMLLinkElement> = {};

function loadSheet(href: string): Promise<unknown> {
  loads[href] ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload: resolve });
    link.onerror = () => {
      loads[href] = undefined;
      failed[href] = link;
      reject(new Error(href));
    };
    // A second try keeps the first one's place in the cascade.
    if (failed[href]) failed[href].replaceWith(link);
    else document.head.append(link);
  });
  return loads[href];
}

/** The build wraps every `import()` in this, with the stylesheets that it needs: see `scripts/build/style-loader.ts`. */
export async function loadWithStyles<Code>(
  load: () => Promise<Code>,
  sheets: readonly string[] = [],
  importer?: string,
): Promise<Code> {
  const [code] = await Promise.all([load(), ...sheets.map((sheet) => loadSheet(new URL(sheet, importer).href))]);
  return code;
}
