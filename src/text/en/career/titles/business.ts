import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const businessTitles: Record<TitleIdOn<'business'>, Record<'name' | 'blurb', string>> = {
  warungBooks: {
    name: 'I’ll Pay You Tomorrow',
    blurb:
      'How to run a rice stall, step by step: cook the curry, count the profit, chase the tabs, and audit the man who had “only one” fritter. Hilarious.',
  },
  cloveAudit: {
    name: 'Who Skimmed Grandpa’s Cloves?',
    blurb:
      'The trees get fuller and the profits thinner. A granddaughter audits the family grove. The suspects: three uncles, two aunts and her own mother.',
  },
  fishMarket: {
    name: 'Dawn at the Fish Auction',
    blurb:
      'A memoir of selling the catch beside Mother: boats nudging in, prices agreed with a nod, the sea patting the quay. Deeply peaceful.',
  },
  failedCakes: {
    name: 'First Aid for Sunken Cakes',
    blurb:
      'Twenty ways to rescue a bake, small enough for an apron pocket. The last: rename it and say it’s French. Funny, and it works.',
  },
  smileFirst: {
    name: 'Chapter One: Smile',
    blurb:
      'A guide to running a business with your brother without throwing chairs. Has profit-sharing drills, and a diagram of a smile for beginners. A riot.',
  },
  oneRupiah: {
    name: 'Out by One Rupiah',
    blurb:
      'Where did it go? An accountant tracks it through the ledgers with warm tea and an easy mind. A tranquil puzzle of just 48 pages.',
  },
  cargo: {
    name: 'Cargo and Courage',
    blurb:
      'All his capital is in the hold, the hull is leaking, and a cyclone chases him port to port from Bira to Jakarta. A captain’s white-knuckle trade.',
  },
  saltedGold: {
    name: 'The Salted Mine',
    blurb:
      'The shares rose a thousandfold, but the rocks were lying. Who faked the samples? The geologist must know before she is silenced. 680 gripping pages.',
  },
  woodType: {
    name: 'The Last Line We Set',
    blurb:
      'From 1912, three generations lived by printing. Then the debts won, and Father set the closing notice himself. You will weep.',
  },
  stoneMortar: {
    name: 'How to Carve a Mortar',
    blurb:
      'Nine steps to making a thing with your own hands, from choosing the stone to the last polish. Thin as a leaf, and as soothing as the river.',
  },
  tuyulAudit: {
    name: 'A Goblin in the Accounts',
    blurb:
      'The co-op’s cash shrinks nightly. Who is behind it? The auditor questions five thieving spirits, who haven’t been paid either. Absurdly funny.',
  },
  peddler: {
    name: 'The Pots-and-Pans Man',
    blurb:
      'In the 1930s he carried saucepans from town to town to the tip of Sumatra, selling at a cent a day. The life of a trade built on trust.',
  },
  patientGrower: {
    name: 'The Patient Grower',
    blurb:
      'How to grow anything, with a page for every day of two years. Enormously thick, and so unhurried that your breathing slows to match.',
  },
  openEveryDay: {
    name: 'Just Open Every Morning',
    blurb:
      'Instructions for keeping a small shop: how to set a price, how to note a debt, and when to forget it. In a voice that puts the mind at rest.',
  },
  catfish: {
    name: 'Catfish Take No Holidays',
    blurb:
      'How to farm catfish at a profit, by a man who has fallen in eleven times and once made the mistake of naming the stock. Full of jokes.',
  },
  chilliPots: {
    name: 'Sambal from Your Own Doorstep',
    blurb:
      'How to grow chillies, tomatoes and basil in old tins, then pound them into supper. Thirty pages: done before the seeds have soaked.',
  },
  spiceRoute: {
    name: 'The Price of the Wind',
    blurb:
      'Five centuries of the islands’ sea trade: who sailed, who borrowed, who got rich. Eleven hundred pages. Lift with your knees.',
  },
  sotoMap: {
    name: 'Away on Business: 212 Soups',
    blurb:
      'A civil servant tours 38 provinces and reports only on lunch. His boss was livid; readers howl. As thick as three box files.',
  },
  weddingBand: {
    name: 'One Man, One Keyboard',
    blurb:
      'How to earn a living from party music: set a fee, collect it, and follow a mayor who changes key at will. Laughs all the way to the encore.',
  },
  recordLabel: {
    name: 'The Records Nobody Bought',
    blurb:
      'In 1958 he sold his house to record the islands’ songs. The firm failed. The radio first played one on the day of his funeral; that’s where you’ll cry.',
  },
  jointAccount: {
    name: 'One Purse for Two',
    blurb:
      'Ten steps to managing money while madly in love, from splitting a date to saving for the ring. You’ll finish before the waiter comes.',
  },
  noodleRivals: {
    name: 'The Competition Across the Road',
    blurb:
      'Two noodle sellers wage a price war until a bowl is nearly free, then fall for each other. They flirt by receipt. A comedy of profit and loss, with pickles.',
  },
  cashFriday: {
    name: 'Cash Until Friday',
    blurb:
      'The money is gone, two hundred workers want their wages, and the bank keeps ringing. Seventy pages, and sweaty palms on every one.',
  },
  beekeeper: {
    name: 'Meetings with Bees',
    blurb:
      'How to keep bees and plant the flowers they like, by a Timorese keeper who has never raised his voice. The hum will loosen your shoulders.',
  },
  nightShift: {
    name: 'Overtime on the 13th Floor',
    blurb:
      'A guard’s account of the clerk who still clocks in nightly, eleven years after her funeral. Terrifying, and over in one round of the building.',
  },
  remittance: {
    name: 'Money Sent Home',
    blurb:
      'Twelve years working her way through three countries, wiring every wage. The house got built; her daughter calls her Auntie. Hard to read dry-eyed.',
  },
  seaweed: {
    name: 'Gardening Under the Waves',
    blurb:
      'A manual of seaweed growing: tie the seedlings, read the tides, and out-haggle the middleman. With tables of costs and profit.',
  },
  teaEstate: {
    name: 'The Picker and the Weigher',
    blurb:
      'West Java, 1905. The life of a tea garden, leaf by leaf, and of two workers in love for half a century. Allow two hundred cups to finish it.',
  },
  secretSauce: {
    name: 'The Vanished Soy Sauce',
    blurb:
      'In 1934 the family recipe disappears from the safe. Five siblings hold keys. There is just one clue: whose stew is a little too good?',
  },
  truckWisdom: {
    name: 'Management by Mudflap',
    blurb:
      'Daft wisdom off the backs of lorries, gathered on the road from Aceh to Lampung. One line a page; finish it at a single red light.',
  },
  packLight: {
    name: 'Leaving Home with One Bag',
    blurb:
      'How to go a long way on very little: pick a bus, bargain for a room, stretch a first wage. So slim that it adds nothing to the bag.',
  },
  horseCart: {
    name: 'My Colleague the Horse',
    blurb:
      'Lombok, the 1950s. A driver remembers Sweetie, who pulled his cart for twenty years and knew the way home to her last breath. It breaks the heart.',
  },
  pearlDiver: {
    name: 'The Switched Pearls',
    blurb:
      'Someone has swapped a fortune in pearls for marbles. Who? The proof is on the floor of the Aru Sea, and the diver’s air hose has just been cut.',
  },
  fluteMaker: {
    name: 'From Bamboo to Flute',
    blurb:
      'How to plant bamboo, let it age, bore the holes and play a first tune. The peace of the old man’s workshop comes right off the page.',
  },
  catering: {
    name: 'Two Thousand Lunches by Noon',
    blurb:
      'The gas is out, the curry has split, and floodwater is in the kitchen. A mother and three daughters race the clock. A heart-pounding memoir.',
  },
  pawnshop: {
    name: 'Pawn Ticket 88',
    blurb:
      'Each month a ghost comes in to pay the interest, so that his sweetheart’s ring won’t be sold. A pawnbroker’s memoir that leaves readers in tears.',
  },
};
