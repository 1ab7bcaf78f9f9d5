export const neighbourHeadings = {};
