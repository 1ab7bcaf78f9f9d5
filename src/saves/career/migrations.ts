// Each step spells out its own values. The rules' starting values may change; an old save's meaning may not.

interface OldCareer {
  readonly shelves: readonly object[];
  readonly today: object;
  readonly report: {
    readonly tally: { readonly served: number };
    readonly ledger: { readonly revenue: number };
  } | null;
}

interface OldSave {
  readonly career: OldCareer;
  readonly mornings: readonly OldCareer[];
  readonly lastSolvent: OldCareer;
}

/** The mornings to go back to are careers too. */
function everyCareer(migrate: (career: OldCareer) => unknown): (save: OldSave) => unknown {
  return (save) => ({
    ...save,
    career: migrate(save.career),
    mornings: save.mornings.map(migrate),
    lastSolvent: migrate(save.lastSolvent),
  });
}

/** The level catches up with the balance at the next closing. Only the last day's totals were kept. */
function addGrowth(career: OldCareer): unknown {
  const served = career.report?.tally.served ?? 0;
  return {
    ...career,
    shelves: career.shelves.map((shelf) => ({ ...shelf, tiers: {} })),
    today: { ...career.today, cashiersOwed: 0, campaign: 0 },
    report: career.report && { ...career.report, levelBefore: 1 },
    growth: {
      level: 1,
      cashiers: 0,
      campaign: 0,
      furniture: Array(7).fill(null),
      achieved: [],
      totals: { served, revenue: career.report?.ledger.revenue ?? 0, bestProfit: 0, busiestDay: served, smoothDays: 0 },
    },
  };
}

export const MIGRATIONS: readonly ((older: never) => unknown)[] = [everyCareer(addGrowth)];
