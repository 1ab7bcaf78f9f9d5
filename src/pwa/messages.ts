// What a page asks of a worker. The two may be of different versions, so these never change.

/**
 * Check every file, and fetch what is missing or spoiled. The answer says whether all are now there.
 * With `isQuick` added, a worker that knows the word looks only for gaps.
 */
export const REPAIR = { type: 'REPAIR' } as const;

/** Repair, and then take over from the active version, even without a translation. The answer says whether it will. */
export const TAKE_OVER = { type: 'SKIP_WAITING' } as const;
