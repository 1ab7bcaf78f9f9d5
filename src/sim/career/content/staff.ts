/** The level from which each cashier can be hired. */
export const CASHIER_LEVELS: readonly number[] = [2, 6];
export const CASHIER = { wage: 100, serveMinutes: 10 } as const;
