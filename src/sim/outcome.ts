export interface Refusal<Reason> {
  readonly ok: false;
  readonly reason: Reason;
}

export interface Success<State, Happening> {
  readonly ok: true;
  readonly state: State;
  /** In order, for sound and pictures to follow. Unlike the state, it is not saved. */
  readonly happened: readonly Happening[];
}

export type Outcome<State, Reason, Happening = never> = Success<State, Happening> | Refusal<Reason>;

export function accept<State, Happening = never>(
  state: State,
  happened: readonly Happening[] = [],
): Success<State, Happening> {
  return { ok: true, state, happened };
}

export function refuse<const Reason>(reason: Reason): Refusal<Reason> {
  return { ok: false, reason };
}
