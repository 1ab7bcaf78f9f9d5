/** Preact needs `queueMicrotask` (Chrome 71); Safari and Firefox got `<dialog>` later than that. */
export const BROWSERS: string[] = ['chrome71', 'safari15.4', 'firefox98'];
