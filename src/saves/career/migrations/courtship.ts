export function addCourtship(career: object): unknown {
  return career;
}
