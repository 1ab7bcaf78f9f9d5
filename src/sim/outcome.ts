export interface Refusal<Reason> {
  readonly ok: false;
  readonly reason: Reason;
}

export type Outcome<State, Reason> = { readonly ok: true; readonly state: State } | Refusal<Reason>;

export function accept<State>(state: State): Outcome<State, never> {
  return { ok: true, state };
}

export function refuse<const Reason>(reason: Reason): Refusal<Reason> {
  return { ok: false, reason };
}
