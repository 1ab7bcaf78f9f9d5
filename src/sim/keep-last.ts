/** For a pure function that is asked the same thing over and over: works again only when an argument is another. */
export function keepLast<Args extends readonly unknown[], Answer>(
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  let last: { readonly args: Args; readonly answer: Answer } | undefined;
  return (...args) => {
    for (let index = 0; last && index < args.length; index++) if (args[index] !== last.args[index]) last = undefined;
    last ??= { args, answer: work(...args) };
    return last.answer;
  };
}
