let tries = 0;

/**
 * An `import()` that is worth calling again. Chrome and Firefox long remembered a failed one until the page was
 * reloaded, but they name its address in the error, and with another fragment that is a new module.
 * So this is only for a module that holds no state, and that nothing else imports.
 */
export function importAfresh<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch((error: unknown) => {
    const address = /\w+:\/\/\S+\.js$/.exec(String(error))?.[0];
    if (!address) throw error;
    return import(/* @vite-ignore */ `${address}#${++tries}`);
  });
}
