const SHARED = 'window.senja';

/** The inline copy runs from the page, above the code's folder, and in a launch as a classic script. */
function movedToPage(code: string, folder: string): string {
  return code
    .replace(/(?<=["'`]\.\/)[^"'`/]+\.(js|css)(?=["'`])/g, (file) => `${folder}/${file}`)
    .replaceAll('import.meta', '({url:document.baseURI})');
}

/**
 * An inline script can't be imported, yet chunks loaded on demand import from the entry. So the
 * inline copy publishes its exports on `window`, and the entry's file hands them on from there.
 */
export function splitEntry(code: string, folder: string): { inline: string; file: string } {
  const exported = /export\s*\{([^}]*)\};?\s*$/.exec(code);
  if (!exported?.[1]) throw new Error('The entry chunk does not end with its exports.');
  const names = exported[1].split(',').map((item) => {
    const [local, name = local] = item.trim().split(/\s+as\s+/);
    return { local, name };
  });
  const locals = names.map(({ local }) => local);
  const slots = names.map((_, index) => `_${index}`);
  return {
    inline: `${movedToPage(code.slice(0, exported.index), folder)};${SHARED}=[${locals}]`,
    file: `const[${slots}]=${SHARED};export{${names.map(({ name }, index) => `${slots[index]} as ${name}`)}}`,
  };
}
