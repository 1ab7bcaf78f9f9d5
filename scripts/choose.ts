/** The entries that a command line names, or all of them where it names none. */
export function choose<T>(all: Record<string, T>, names: string[]): [string, T][] {
  const unknown = names.find((name) => !Object.hasOwn(all, name));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is none of: ${Object.keys(all).join(', ')}.`);
    process.exit(2);
  }
  return Object.entries(all).filter(([name]) => !names.length || names.includes(name));
}
