import type { VillagerId } from '../../../sim/career/content/villagers.ts';
import { PAINT } from '../../kit/palette.ts';
import { type Looks, OWNER_LOOKS } from '../../people/looks.ts';

const villager = (skin: string, colour: string, more: Partial<Looks>): Looks => ({
  ...OWNER_LOOKS,
  skin,
  colour,
  hair: 'short',
  accessories: [],
  ...more,
});
const ELDER = { age: 'elder', hairColour: '#d9d4cc' } as const;

export const VILLAGER_LOOKS: Readonly<Record<VillagerId, Looks>> = {
  ujang: villager('#bb7f52', PAINT.clay, { age: 'child', top: 'tee', accessories: ['sunHat'] }),
  euis: villager('#e3ac7e', PAINT.oak, { top: 'dress', accent: PAINT.teal, accessories: ['hijab', 'glasses'] }),
  karna: villager('#9c6542', PAINT.indigo, { ...ELDER, cloth: 'stripes', accessories: ['peci', 'moustache'] }),
  painem: villager('#bb7f52', PAINT.rose, { ...ELDER, hair: 'bun', top: 'kebaya', accessories: ['sunHat'] }),
  joko: villager('#d39868', PAINT.leaf, { hair: 'curly', top: 'tee', accessories: ['glasses'] }),
  marsih: villager('#d39868', PAINT.plum, { ...ELDER, hair: 'bun', top: 'kebaya', cloth: 'batik' }),
  aseng: villager('#f0c39a', PAINT.sky, { hair: 'parted', accessories: ['apron', 'moustache'] }),
};
