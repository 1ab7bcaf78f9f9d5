export function addOwn(career: object): unknown {
  return {
    ...career,
    own: { names: { shop: null, owner: null, cat: null }, looks: { sign: 'teak', walls: 'cream', awning: 'green' } },
  };
}
