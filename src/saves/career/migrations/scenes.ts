// Format 8 keeps the scenes that have been played.

interface CareerWithCards {
  readonly day: number;
  readonly goals: {
    readonly quests: readonly string[];
    readonly ending: { readonly day: number; readonly residents: number } | null;
  };
  readonly town: { readonly neighbours: readonly { readonly id: string }[] };
}

/** The save doesn't say who was married that night, or who had signed, so the scene speaks of neither. */
function endingSeen({ day: today, goals: { ending }, town }: CareerWithCards): unknown {
  const day = ending?.day ?? today;
  const residents = town.neighbours.slice(0, ending?.residents).map(({ id }) => id);
  const names = { shop: null, owner: null, cat: null };
  const stage = { day, residents, spouse: null, names, readers: [], earlier: null, facts: [] };
  return { stage, line: 0, choice: null, ended: { day, gains: {} } };
}

export function addScenes(career: CareerWithCards): unknown {
  return { ...career, scenes: career.goals.quests.includes('favourite') ? { tamat: endingSeen(career) } : {} };
}
