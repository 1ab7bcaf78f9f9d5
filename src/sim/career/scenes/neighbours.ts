export const NEIGHBOUR_SCENES = {};
