export const ORES = ['copper', 'iron', 'gold', 'diamond'] as const;
export type Ore = (typeof ORES)[number];

/** What the owner makes at a table, by the price that it fetches in the display case. */
export const WARES = { bookmark: 40, mendedBook: 320, journal: 420, gildedEdition: 1800 } as const;
export type Ware = keyof typeof WARES;

export const SUPPLIES = ['damagedBook', 'clasp'] as const;

/** Each adds to the odds of one kind of approach in the mine. Only the best of a kind counts. */
export const TOOLS = {
  lantern: { kind: 'light', odds: 0.1 },
  copperPick: { kind: 'pick', odds: 0.12 },
  rope: { kind: 'rope', odds: 0.12 },
  ironPick: { kind: 'pick', odds: 0.24 },
  ironLadder: { kind: 'rope', odds: 0.28 },
  goldLantern: { kind: 'light', odds: 0.28 },
  diamondPick: { kind: 'pick', odds: 0.4 },
} as const;
export type Tool = keyof typeof TOOLS;
export type ToolKind = (typeof TOOLS)[Tool]['kind'];
