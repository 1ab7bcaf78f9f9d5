/** A garden's crate can be packed before there is the stock to send it. */
export function addPlans(career: { readonly villages: object }): unknown {
  return { ...career, villages: { ...career.villages, crates: {} } };
}
