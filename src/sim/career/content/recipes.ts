import type { Cost } from '../core/cost.ts';
import type { Tool, Ware } from './materials.ts';

export type Table = 'small' | 'large';
export type RecipeId = Ware | Tool | 'clasp';

export interface Recipe extends Cost {
  readonly table: Table;
  /** One, unless given. */
  readonly makes?: number;
}

export const RECIPES: Readonly<Record<RecipeId, Recipe>> = {
  bookmark: { table: 'small', energy: 10, price: 20, makes: 3 },
  folder: { table: 'small', energy: 10, price: 60 },
  readingLamp: { table: 'small', energy: 10, price: 100 },
  mendedBook: { table: 'small', energy: 15, price: 30, needs: { damagedBook: 1 } },
  notebook: { table: 'small', energy: 8, needs: { paper: 3 }, makes: 3 },
  clasp: { table: 'small', energy: 5, needs: { copper: 2 } },
  lantern: { table: 'small', energy: 15, price: 120 },
  rope: { table: 'small', energy: 15, price: 80 },
  copperPick: { table: 'small', energy: 15, price: 50, needs: { copper: 4 } },
  journal: { table: 'large', energy: 12, price: 60, needs: { clasp: 1 } },
  gildedEdition: { table: 'large', energy: 25, price: 150, needs: { mendedBook: 1, clasp: 1, gilding: 1 } },
  ironPick: { table: 'large', energy: 20, price: 300, needs: { iron: 6 } },
  ironLadder: { table: 'large', energy: 20, price: 400, needs: { iron: 8 } },
  goldLantern: { table: 'large', energy: 25, price: 800, needs: { gold: 6 } },
  diamondPick: { table: 'large', energy: 30, price: 1500, needs: { diamond: 4, iron: 2 } },
};

/** Once a day, thumbed copies can be patched up and put back into stock. */
export const REPAIR = { energy: 10, makes: 2 } as const;
