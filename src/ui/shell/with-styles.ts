function loadStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    if (document.querySelector(`link[href="${href}"]`)) return onload(0);
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }));
  });
}

/** The build wraps every dynamic import in this, so that a page never shows before its styles. */
export async function withStyles<T>(load: () => Promise<T>, sheets: string[] = []): Promise<T> {
  const [loaded] = await Promise.all([load(), ...sheets.map(loadStyles)]);
  return loaded;
}
