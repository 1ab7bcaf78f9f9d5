/** Three game minutes a walk, within what the eye can follow. */
export function glideFor(minuteMs: number): number {
  return minuteMs && Math.max(380, Math.min(1500, minuteMs * 3));
}

/** Whether the day is going too fast for small changes to be seen. */
export function isHurried(glideMs: number): boolean {
  return glideMs > 0 && glideMs < 500;
}
