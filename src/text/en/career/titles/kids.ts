import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const kidsTitles: Record<TitleIdOn<'kids'>, Record<'name' | 'blurb', string>> = {
  sleepyBuffalo: {
    name: 'Goodnight, Buffalo',
    blurb:
      'Buffalo yawns. Egret yawns. So does Frog. Twelve whispered pages for toddlers, and hardly anyone is awake for page ten.',
  },
  potBand: {
    name: 'The Pohan Family Pan Band',
    blurb:
      'Dad drums the bucket, Mum toots the funnel, Gran sings until her teeth fly out. Little ones will join in, once they have stopped giggling.',
  },
  hermitCrab: {
    name: 'Hermit Crab Moves House',
    blurb:
      'From shore to shore, hitching rides on turtles and rays, Hermit Crab roams the sea for a shell that fits. Big pictures for small children.',
  },
  bigFish: {
    name: 'The Fish Was This Big',
    blurb:
      'Each time the tale is told the fish grows, until it needs its own bus ticket. Sixteen silly pages for children just learning their letters.',
  },
  purpleElephant: {
    name: 'Purple Elephant Follows the Dusk',
    blurb:
      'Purple Elephant and Tortoise amble from land to land after the sun. Soft paintings that leave a small child quiet and content.',
  },
  waveLullaby: {
    name: 'The Wave Has a Song',
    blurb:
      'Cradle songs from Biak, in time with the sea rocking a canoe. Sing them low to your little one and let the waves do the rest.',
  },
  turmeric: {
    name: 'Granny’s Get-Well Garden',
    blurb:
      'Granny takes her grandchild to greet the turmeric, the ginger and the lemongrass. A lap book for the very young, as soothing as a warm rub.',
  },
  buffaloSchool: {
    name: 'Buffalo Starts School',
    blurb:
      'He doesn’t fit the desk, he eats the register, and he is made class monitor. For small children who like to laugh until they hiccup.',
  },
  littlePine: {
    name: 'Little Pine Seed Sleeps',
    blurb:
      'A seed pulls up its blanket of earth and dreams of being a tree. Ten bedtime pages for toddlers, who are busy growing too.',
  },
  pancakeCase: {
    name: 'Who Ate the Pancakes?',
    blurb:
      'A footprint, a tuft of fluff and a trail of coconut crumbs. Was it Goat, Goose or Rabbit? Small detectives may guess who looks full.',
  },
  hillCamp: {
    name: 'One Scout Too Many',
    blurb:
      'For teenagers. Seven scouts trek across three mountains, but every roll call comes to eight. The ghost keeps up. Do not read in a tent.',
  },
  glowTree: {
    name: 'The Tree That Glowed',
    blurb:
      'Kindly ghosts water a tree in a cave, so that its leaves can be night lights. A settling tale for little ones who mind the dark.',
  },
  dinoEgg: {
    name: 'Mother Dino Waits',
    blurb:
      'Mother Dino promised to guard her egg until it hatched. She is there still. A picture book for little ones; whoever reads aloud cries first.',
  },
  shyKunti: {
    name: 'Little Ghost Forgets to Boo',
    blurb: 'She opens her mouth to wail, and out comes a burp. Fourteen pages of nonsense for the under-sixes.',
  },
  klepon: {
    name: 'The Runaway Dumpling',
    blurb:
      'A sweet green dumpling rolls from Java to Papua, squirting syrup at anyone who tries a bite. Toddlers shriek with laughter at every splat.',
  },
  piggyBank: {
    name: 'Upik’s Three Money Jars',
    blurb:
      'One to spend, one to save, one to share. Shows small children how to manage their coins, in eight pages and three steps.',
  },
  iceLolly: {
    name: 'The Ice Lolly Tycoon',
    blurb:
      'Dodo, six, goes into business. Half the stock melts and the director eats the rest. A tale of profit and loss to set small children giggling.',
  },
  firstKitchen: {
    name: 'I Cook, Dad Washes Up',
    blurb:
      'No-flame, no-knife recipes for five-year-old chefs and their parents. Every step is pictured, with jobs for big sister and Gran.',
  },
  beanSprout: {
    name: 'A Bean on Cotton Wool',
    blurb:
      'Wet the wool, add the bean, wait. A first growing guide for the nursery class, in ten pages. The sprout will be longer than the book.',
  },
  grandpaChair: {
    name: 'Grandpa’s Chair Is Empty',
    blurb:
      'Lala still sets out two glasses of tea. Twenty pages about loss, for small children and for parents who haven’t finished crying.',
  },
  turtleRun: {
    name: 'Run, Little Turtle, Run!',
    blurb:
      'The sea is ten steps off, but here come a crab, a lizard and a diving gull! Small children will grip your arm until the wave arrives.',
  },
  borobudur: {
    name: 'The Elephant Who Carried Stones',
    blurb:
      'Twelve centuries ago, a young elephant helped to build Borobudur. Little ones can see how people lived then, and find her in the carvings.',
  },
  bedtime365: {
    name: '365 Tales for Heavy Eyelids',
    blurb:
      'One gentle animal tale for every night of the year. As thick as your little one’s pillow, and just as effective.',
  },
  mudik: {
    name: 'Are We There Yet?',
    blurb:
      'The whole family drives across Java, and the youngest asks 84 times, starting in the garage. A very funny trip for anyone in a booster seat.',
  },
  frogChoir: {
    name: 'The Frog Choir',
    blurb:
      'Croak, sings the big one. Creak, sings the small. One song, six frogs and eight board pages to sing with a baby.',
  },
  bajoGirl: {
    name: 'My House Stands in the Sea',
    blurb:
      'In a Bajo village Dad mends a net, Mum rocks the baby, and the tide breathes under the floor. Leaves small children calm and drowsy.',
  },
  catWedding: {
    name: 'The Cat Who Courted the Moon',
    blurb:
      'Each night Cat climbs the roof to sing a love song, and the Moon blushes down to a half. A romance for the nursery, with the tune included.',
  },
  giantCucumber: {
    name: 'A Spook in the Cucumbers!',
    blurb:
      'The green demon is gaining! Throw the seeds, grow a jungle of vines, run! For little ones who like a fright while being held.',
  },
  flagDay: {
    name: 'The Flag in Mother’s Basket',
    blurb:
      '1945. Tini and her mother must slip past the soldiers with a flag hidden in a basket. Heart-thumping history for fives and up.',
  },
  lostSarong: {
    name: 'The Mystery of Dad’s Sarong',
    blurb:
      'It has vanished! Our small detective questions the whole family, baby included. Meanwhile Dad wears the tablecloth. Little ones laugh and guess.',
  },
  paperBoat: {
    name: 'Ships from an Old Calendar',
    blurb:
      'Five folds make a canoe, seven a schooner, and off they go to sea. Pictured instructions for small fingers, in only twelve pages.',
  },
  radioCrush: {
    name: 'This One Goes Out to Dina',
    blurb:
      'For teenagers. Aksa requests a song for his crush every night, and the DJ always gets her name wrong. A comic romance, over in one free period.',
  },
  dormCase: {
    name: 'The Dormitory Cipher',
    blurb:
      'For teenagers. A boarder vanishes, leaving a code in her schoolbook. Four friends must crack it by dawn. Six hundred nail-biting pages.',
  },
  sumbaHorse: {
    name: 'A Horse for the Bride',
    blurb:
      'For teenagers. To ask for the girl he loves, Umbu must give up the horse he raised. Five hundred pages, and puffy eyes at school.',
  },
  firstChords: {
    name: 'Three Chords Will Do',
    blurb:
      'For teens and up. How to hold a guitar, finger C, F and G, and play along with nearly anything. Twenty pages; it lives in the case.',
  },
  stowaway: {
    name: 'Stowaway on a Ghost Ship',
    blurb:
      'For teenagers. Ijal sneaks aboard with a crew who drowned long ago. Island after island slips by. If he isn’t off by full moon, he signs on.',
  },
};
