export const festivalHeadings = {};
