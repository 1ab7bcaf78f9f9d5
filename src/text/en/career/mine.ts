import type * as id from '../../id/career/mine.ts';
import type { Words } from '../../words.ts';

export const mineText: Words<typeof id.mineText> = {
  back: 'Back to the mine',
  depth: (depth, all) => `Depth ${depth} / ${all}`,
  help: (energy) => `Each try takes ${energy} energy. At home, ore becomes tools, and wares for the display case.`,
  bottom: 'This is the bottom. On the wall, in chalk: “You made it. Now go home, your shop is waiting.”',
  odds: (percent, ore) => `${percent}% chance, for ${ore}.`,
  helpedBy: (tool) => `Your ${tool.toLowerCase()} helps.`,
  easierWith: (kind) => `Easier with ${kind}.`,
  try: 'Try',
  passed: (level, ore) => `You reach depth ${level}, with ${ore}.`,
  encounters: {
    bats: {
      meets: 'Some bats are holding a meeting on the ceiling.',
      careful: 'Dim the lamp and tiptoe',
      bold: 'Swing right through them',
      fails: 'The meeting adjourns toward your face. You back off.',
    },
    rockfall: {
      meets: 'A rockfall blocks the tunnel.',
      careful: 'Climb over the top',
      bold: 'Break it up',
      fails: 'One rock moved, two more down.',
    },
    mole: {
      meets: 'A giant mole is asleep across the way.',
      careful: 'Wake it with your light',
      bold: 'Dig around it',
      fails: 'It stretches, and blocks the way more snugly.',
    },
    flood: {
      meets: 'The tunnel is full of icy water.',
      careful: 'Wade across on a rope',
      bold: 'Cut a drain',
      fails: 'Wet to the chin, and still on the same side.',
    },
    spider: {
      meets: 'A large spider is very proud of its weaving.',
      careful: 'Look for a gap in the web',
      bold: 'Break through the wall beside it',
      fails: 'You get stuck. It untangles you with a sigh.',
    },
    chasm: {
      meets: 'A chasm gapes. Its echo answers late.',
      careful: 'Edge along the rim',
      bold: 'Swing across',
      fails: 'Your knees have decided: not yet.',
    },
    snake: {
      meets: 'An old snake is reading in bed, in the middle of the path.',
      careful: 'Climb down the far side',
      bold: 'Offer it a reading lamp',
      fails: '“Shhh,” it hisses. You apologise.',
    },
    golem: {
      meets: 'A stone guard stands here, and forgets what it guards.',
      careful: 'Light the crystal in its chest',
      bold: 'Scratch its back',
      fails: 'It thinks for a very long time, then shakes its head.',
    },
  },
  topics: 'In the mine',
  tabs: { dig: 'Dig', spirits: 'Spirits', machines: 'Machines', finds: 'Finds' },
  dig: {
    help: 'Open tunnels can be dug with nothing in the way.',
    detail: (level, ore, held) => `From depth ${level}. Gives ${ore}; you have ${held}.`,
    button: 'Dig',
  },
  spirits: {
    help: (min, max) =>
      `The miners’ spirits love to be given work. Each brings ${min}–${max} ore to your store a night.`,
    none: (level) => `Someone is whistling at depth ${level}.`,
    names: { karto: 'Mbah Karto', ijah: 'Yu Ijah', sastro: 'Foreman Sastro', lim: 'Koh Lim' },
    met: (name) => `You meet the spirit of ${name}, who asks whether you’re hiring.`,
    offer: (ore) => `They could bring ${ore.toLowerCase()} to your store every night, for no wage.`,
    resting: 'Out of work.',
    working: (ore) => `Digging for ${ore.toLowerCase()}.`,
    level: 'Depth',
    levelHelp: '0 to rest',
    work: 'Set to work',
  },
  machines: {
    names: { lift: 'Lift', crusher: 'Crusher' },
    lift: (from, to) => `Going down and digging take ${to} energy, not ${from}.`,
    crusher: (more) => `Every haul has ${more} more ore.`,
    built: 'Installed',
    build: 'Install',
    ask: (name) => `Install the ${name.toLowerCase()}?`,
    confirm: 'Yes, install',
  },
  see: 'See',
  found: (place) => `You have found the ${place.toLowerCase()}!`,
  hidden: {
    grove: {
      place: 'Glowing grove',
      sight: 'Beyond a narrow crack grow trees that have never seen the sun, and so have made their own.',
      keepsake: 'Glowing leaf',
      story: 'Bright enough to read one page by. Miners took them home for children who were afraid of the dark.',
    },
    catacombs: {
      place: 'Catacombs',
      sight: 'Tidy niches, holding helmets and jars. Not frightening at all; more like a dormitory asleep.',
      keepsake: 'Brass name tag',
      story: 'Each miner hung up his tag before going down. This one says “Karto”, and on the back: “2 books on loan.”',
    },
    bones: {
      place: 'Cave of old bones',
      sight:
        'A dinosaur stands three shops long, still guarding its eggs. It seems to have paused in the middle of a story.',
      keepsake: 'Dinosaur tooth',
      story: 'As big as a plantain. Children come to the shop to ask about it, and leave with a book.',
    },
    bunker: {
      place: 'Bunker',
      sight:
        'A row of books, a portrait, and a cassette player with no dust on it. The iron door leads to your cellar.',
      keepsake: 'Ana’s cassette',
      story: 'The label is handwritten: “For whoever keeps the shop after me.”',
    },
    barn: {
      place: 'Barn',
      sight: 'Warm, and smelling of straw. A post is marked with the heights of children, and of one buffalo.',
      keepsake: 'Buffalo bell',
      story: 'It hung on Ana’s book cart. At the sound of it, the village school dismissed itself.',
    },
    granary: {
      place: 'Granary',
      sight: 'Sheaves of rice are stacked to the roof. The driest corner is kept for what matters most.',
      keepsake: 'Palm-leaf manuscript',
      story: 'Two centuries of planting seasons, with one recipe and one unfinished love letter.',
    },
    workshop: {
      place: 'Workshop',
      sight: 'Sheets hang drying above a wooden press. You know that lettering: your shop’s sign was made here.',
      keepsake: 'Wooden letter stamp',
      story: 'The S from the shop’s first sign. The carver made two, because one came out backwards.',
    },
  },
  diary: {
    title: 'Ana’s diary',
    play: 'Play the cassette',
    next: 'Keep listening',
    entries: [
      'Testing, testing. This is Ana. The shop opened today. Three people came; two were sheltering from the rain. I am so happy.',
      'The miners are shy of coming in with dirty boots. So I bring the books down. This room is now the deepest library in the country.',
      'The mine has closed. Every week another house goes dark. They come to return their books before they leave, and I say: keep it, so you have a reason to come back.',
      'My knees won’t take the passage any more. If you’re hearing this, the shop’s lamp is lit again. It needn’t be big. Just open every morning. People come home to a place that is open.',
    ],
  },
};
