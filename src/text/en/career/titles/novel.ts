import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const novelTitles: Record<TitleIdOn<'novel'>, Record<'name' | 'blurb', string>> = {
  nightTrain: {
    name: 'Night Train to Kutoarjo',
    blurb:
      'Station by station, Asih follows a sweetheart who could not wait for her. Seven hundred pages, and you will be out of tears by Cirebon.',
  },
  lighthouse: {
    name: 'The Keeper of the Light',
    blurb:
      'Bangka Strait, 1883. The keeper is dead, but his ghost still climbs the stairs. Tonight: a gale, a dark lamp, and a ship racing for the rocks.',
  },
  sonInLaw: {
    name: 'The Suitor Can’t Take Chilli',
    blurb:
      'To win his Bukittinggi girl, a mild boy from Solo must survive lunch with her mother and nine aunts. A comedy in twelve curries.',
  },
  marege: {
    name: 'Seven Monsoons to Marege',
    blurb:
      'In 1790 a Makassar boat sets sail for Australia, calling at every island. The voyage takes years, and the book would do as the anchor.',
  },
  pocongRent: {
    name: 'The Ghost Is Behind on Rent',
    blurb:
      'Death is no excuse, says the landlady. So off he hops in his shroud to earn a wage. Sixty pages of farce, payable in advance.',
  },
  tableSeven: {
    name: 'Poison at Table Seven',
    blurb:
      'One of eight dishes is poisoned. The cook has an hour to name the culprit before another guest drops. It will take you the same hour.',
  },
  lastKeroncong: {
    name: 'The Last Keroncong',
    blurb:
      'Surabaya, 1945. A singer vows to keep singing until her fiancé is back from the fighting. She sings until she is old. Bring a handkerchief.',
  },
  mothersGarden: {
    name: 'The Garden Behind Mum’s House',
    blurb:
      'Three sisters and their mother tend a patch of garden. Nobody is in a hurry. Six hundred pages, as restful as the shade of the sapodilla.',
  },
  deepLove: {
    name: 'Love Runs Deep, Volume 2',
    blurb:
      'The tunnel is down, the air is going, and Bram has yet to propose! Marni digs with her bare hands. Even thicker than volume one.',
  },
  sevenCloths: {
    name: 'Grandmother’s Seven Cloths',
    blurb:
      'From Lasem in 1850, a batik pen passes from mother to daughter, seven times over. Nine hundred slow, hushed pages.',
  },
  rainShelter: {
    name: 'Until the Rain Stops',
    blurb:
      'Two people shelter under an awning and slowly fall in love. Just that, and the soothing drip. Over before your umbrella is dry.',
  },
  starAlmanac: {
    name: 'An Almanac for My Wife',
    blurb:
      'Each night a widower reports on the sky to the woman he still loves. Only forty pages, and not a dry one among them.',
  },
  unknownAddress: {
    name: 'Address Unknown',
    blurb:
      'Who is sending the unsigned postcards? From Kupang to Sabang, Nona follows the clues in the postmarks and finds a sister she never knew of.',
  },
  riceLetters: {
    name: 'Letters Between the Rice',
    blurb:
      'In 1820 two farmers court by letter, writing only of seedlings and grain. A love story as still as a freshly flooded paddy.',
  },
  scarecrow: {
    name: 'The Ninth Scarecrow',
    blurb:
      'Eight were put up. Nine are standing. Who added one, and why is the rice dying round it? Each night the fiend is one field closer.',
  },
  duckMarch: {
    name: 'Three Hundred Ducks to Brebes',
    blurb:
      'The lorry dies, so Tarjo walks his ducks across Java. In one town they are taken for a protest, and their demands are met. Gloriously daft.',
  },
  oldDog: {
    name: 'Patch Waits at the Corner',
    blurb:
      'Since Dad died, his old dog still goes to meet him, and none of us children can bear to stop it. A thin book. The crying takes longer.',
  },
  tigerTrail: {
    name: 'The Last Stripes',
    blurb:
      'A ranger shadows a wounded tiger the whole length of Sumatra, with poachers a step behind. Eight hundred pages of holding your breath.',
  },
  nutmeg: {
    name: 'The Missing Nutmeg',
    blurb:
      'Banda, 1770. Twelve seedlings vanish from a locked grove. A clerk questions the whole island: a hundred witnesses, a hundred chapters, one lie.',
  },
  dangdutBus: {
    name: 'Wrong Wedding, Right Band',
    blurb:
      'A dangdut band tours Java, always arriving at the wrong party. The driver loves the singer and is getting lost on purpose. A hoot.',
  },
  nightGamelan: {
    name: 'The Three O’Clock Gamelan',
    blurb:
      'Before dawn the dead strike up in the empty hall, and they are one player short. Fifty pages to stand your hair on end.',
  },
  grannyGhost: {
    name: 'Oma Isn’t Leaving Yet',
    blurb:
      'Forty days on, Oma’s ghost is still in the kitchen, finding fault with her daughters’ fish stew. A Manado comedy where the dead talk loudest.',
  },
  emptyBoat: {
    name: 'Father’s Boat Came Home Empty',
    blurb:
      'The sea takes their father, then the eldest. Sixty years of one Lembata fishing family’s grief, in a book as thick as a keel.',
  },
  ferryCase: {
    name: 'The Passenger on Deck Four',
    blurb:
      'The ship leaves Ambon with 900 aboard, and loses one between every two ports. Who is doing it? Someone has just tried your cabin door.',
  },
  sandalCase: {
    name: 'The Case of the Left Sandal',
    blurb:
      'Every Friday a sandal goes missing, always the left. Jakarta’s most trusting watchman investigates. Very silly, and over in one tea break.',
  },
  porridge: {
    name: 'Five O’Clock Porridge',
    blurb:
      'Every dawn in Singkawang, a porridge seller slips the same customer an extra egg. Love over a very low flame, warm and peaceful.',
  },
  lastRendang: {
    name: 'The Last Parcel of Rendang',
    blurb:
      'Mother’s cooking arrives a day after the news. On the three-day bus ride home, her son eats it a shred at a time. Read with tissues.',
  },
  sugarDynasty: {
    name: 'The House of Sugar',
    blurb:
      'Semarang, 1890. From one sack, a family builds the richest firm in Java, then falls out over the shares. A thousand pages, and a fold-out of cousins.',
  },
  courier: {
    name: 'The Message in Her Hair',
    blurb:
      '1948. With a cipher pinned in her bun, she must pass eleven enemy posts from Aceh to Bukittinggi. One slip, and the man she loves is shot.',
  },
  riverSlow: {
    name: 'Up the Mahakam',
    blurb:
      'By riverboat from Samarinda until the river runs out, stopping at every village. Nothing happens for 640 pages, and it is such a relief.',
  },
  frangipani: {
    name: 'Frangipani in the Dry Season',
    blurb:
      'A dead man’s ghost can touch only one thing: the tree his beloved planted. He makes it flower every day. Heartbreaking to the roots.',
  },
  catWitness: {
    name: 'The Witness Has Whiskers',
    blurb:
      'A ring is stolen, and the lane’s only detective is a ginger cat who sleeps nineteen hours a day. The year’s most ridiculous investigation.',
  },
  sasando: {
    name: 'Strings for a Grandson',
    blurb:
      'One afternoon on Rote, a grandfather and grandson tune a sasando, string by string. A soft, restful novella that takes one afternoon too.',
  },
  twoCanoes: {
    name: 'Two Bars of Signal',
    blurb:
      'The only reception is far out at sea, so they court from two canoes, with every fisherman in Wakatobi offering advice. A romance to laugh yourself overboard at.',
  },
  hotelHindia: {
    name: 'Room 13, Hotel Hindia',
    blurb:
      'Bandung, 1926. A lady’s ghost asks the porter to find out who killed her. Eighty guests, eighty alibis, 750 pages.',
  },
  krakatau: {
    name: 'Low Tide at Anyer',
    blurb:
      'August 1883. The sea suddenly draws back, and only one mother knows what it means. She has twenty minutes, one boat and five scattered sons.',
  },
};
