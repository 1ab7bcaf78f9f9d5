/** A long sum that can be put down at each `yield`, so that a screen can answer taps in between. */
export type Thinking<T> = Generator<undefined, T, undefined>;

export function allAtOnce<T>(thinking: Thinking<T>): T {
  for (;;) {
    const next = thinking.next();
    if (next.done) return next.value;
  }
}
