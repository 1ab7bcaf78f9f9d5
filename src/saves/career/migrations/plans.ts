export function addPlans(career: object): unknown {
  return career;
}
