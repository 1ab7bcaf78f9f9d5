import { keysOf } from '../../table.ts';

export const ORES = ['copper', 'iron', 'gold', 'diamond'] as const;
export type Ore = (typeof ORES)[number];

/** What the owner makes at a table, by the price that it fetches in the display case. */
export const WARES = { bookmark: 40, notebook: 110, mendedBook: 320, journal: 420, gildedEdition: 1800 } as const;
export type Ware = keyof typeof WARES;

export const SUPPLIES = ['damagedBook', 'clasp', 'paper'] as const;

/** Each adds to the odds of one kind of approach in the mine. Only the best of a kind counts. */
export const MINE_TOOLS = {
  lantern: { kind: 'light', odds: 0.1 },
  copperPick: { kind: 'pick', odds: 0.12 },
  rope: { kind: 'rope', odds: 0.12 },
  ironPick: { kind: 'pick', odds: 0.24 },
  ironLadder: { kind: 'rope', odds: 0.28 },
  goldLantern: { kind: 'light', odds: 0.28 },
  diamondPick: { kind: 'pick', odds: 0.4 },
} as const;
export type MineTool = keyof typeof MINE_TOOLS;
export type ToolKind = (typeof MINE_TOOLS)[MineTool]['kind'];

export const DESK_TOOLS = { folder: { moreCopies: 1 }, readingLamp: { energySaved: 5 } } as const;

export type Tool = MineTool | keyof typeof DESK_TOOLS;
export const TOOL_IDS: readonly Tool[] = [...keysOf(DESK_TOOLS), ...keysOf(MINE_TOOLS)];
