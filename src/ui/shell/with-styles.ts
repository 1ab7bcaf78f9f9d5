const sheets = new Map<string, Promise<unknown>>();

function loadStyles(href: string): Promise<unknown> {
  const loading =
    sheets.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
    });
  sheets.set(href, loading);
  // Forgotten, so that the next visit to the page tries again.
  loading.catch(() => sheets.delete(href));
  return loading;
}

/** The build wraps every dynamic import in this, so that a page never shows before its styles. */
export async function withStyles<T>(load: () => Promise<T>, paths: string[] = [], from?: string): Promise<T> {
  const [loaded] = await Promise.all([load(), ...paths.map((path) => loadStyles(new URL(path, from).href))]);
  return loaded;
}
