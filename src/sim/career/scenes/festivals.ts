export const FESTIVAL_SCENES = {};
