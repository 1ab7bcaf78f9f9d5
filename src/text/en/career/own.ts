import type * as id from '../../id/career/own.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const ownText: Words<typeof id.ownText> = {
  title: 'Your shop',
  names: { shop: 'Shop name', owner: 'Owner’s name', cat: 'Cat’s name' },
  limit: (most) => `${most} characters at most.`,
  later: 'Or leave it for later, in the Menu.',
  dressUp: 'Dress up the shop',
  keptBy: (keepers) => `Kept by ${keepers.join(' and ')}`,
  parts: { sign: 'Sign', walls: 'Walls', awning: 'Awning' },
  looks: {
    teak: 'Teak board',
    enamel: 'Blue enamel',
    slate: 'Blackboard',
    carved: 'Jepara carving',
    plank: 'Pinisi plank',
    bulbs: 'Night fair lights',
    cream: 'Ivory limewash',
    duckEgg: 'Duck-egg blue',
    guava: 'Guava pink',
    brick: 'Red brick',
    bamboo: 'Bamboo slats',
    night: 'Night sky',
    green: 'Pandan green',
    orange: 'Dusk orange',
    lurik: 'Indigo lurik',
    batik: 'Sogan batik',
    flag: 'Red and white',
    janur: 'Palm fronds',
  },
  byChapter: (chapter) => `From Ana’s story, chapter ${chapter}`,
  byFestivals: (joined, needed) => `Join ${plural(needed, 'festival')} (${joined}/${needed})`,
  earned: (part, look) => `New ${part.toLowerCase()} for your shop: ${look}`,
};
