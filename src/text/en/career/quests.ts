import type * as id from '../../id/career/quests.ts';
import type { Words } from '../../words.ts';

export const questText: Words<typeof id.questText> = {
  journal: 'Journal',
  here: 'To do here',
  finish: 'Finish',
  go: 'Go there',
  handIn: {
    home: 'Go home',
    bakery: 'See Bu Ratmi at the bakery',
    barber: 'See Bang Ucok',
    market: 'See Bu Ratmi at the market',
    gono: 'See Pak Gono',
  },
  bring: (what, held) => `Bring ${what} (you have ${held})`,
  leads: {
    rating: 'The rating rises with short queues, full shelves and fair prices. The plant and the cat help too.',
    level: 'The level rises with your balance at closing.',
    cards: 'A title gets its reader when your advice fits. Offer those that have none yet.',
    movingIn: 'The house is ready. Someone moves in tomorrow morning.',
    house: 'Fund a new house.',
    cart: 'The cart brings damaged antique books back from the villages.',
  },
  callAt: (time) => `There is nobody to call on yet. Come back at ${time}.`,
  callTomorrow: 'There is nobody left to call on today. Come back tomorrow.',
  onward: 'Carry on',
  yearGoal: 'A goal for this year',
  allDone: 'Everything is done. Tomorrow the shop opens, as usual.',
  quests: {
    firstCraft: {
      title: 'Itchy fingers',
      ask: 'There is a small table in the workroom. Make bookmarks for the display case.',
      done: 'A little crooked, but your own. In the drawer are some coins and a note: “For glue. — Ana.”',
    },
    goodBed: {
      title: 'A complaining back',
      ask: 'A sleeping bag restores little energy. Buy a bed.',
      done: 'You lie down for a moment to try it. It turns out that this room has rather a nice ceiling.',
    },
    firstNeighbour: {
      title: 'One more lamp',
      ask: 'Lembah Senja has been quiet since the mine closed. Fund a house, and wait for someone to come.',
      done: '“Have you seen the town sign? It was years in my attic.” Bu Ratmi dabs her eyes with her apron. “I never thought it would go up again.”',
    },
    welcomeGift: {
      title: 'Never empty-handed',
      ask: 'Call on a neighbour, with something from the bakery.',
      done: '“That’s the way,” says Bu Ratmi. “Houses are made of brick. Neighbours are made of flour.”',
    },
    meetGono: {
      title: 'The old explorer',
      ask: 'Pak Gono, at the foot of the hill, would like to meet the owner of that busy little shop.',
      done: '“The large table in your house is mine; Ana borrowed it for forty years. Use it, for binding and for spreading out maps of the villages.”',
    },
    firstLight: {
      title: 'Light for the road',
      ask: 'Make a lantern at the small table, and Pak Gono will open the mine.',
      done: 'He blows the dust off a key. “A hundred levels. Ana kept something near the bottom. My knees never got there.”',
    },
    firstDish: {
      title: 'Smoke from the kitchen',
      ask: 'Build the kitchen, cook anything, and tell Bu Ratmi.',
      done: '“I can see the smoke from here,” she says, and is quiet for a while. “That chimney has been cold so long. Here, for spices.”',
    },
    morningMarket: {
      title: 'The morning market',
      ask: 'Bring the market back to life, with souvenirs and klepon from the bakery.',
      done: 'Only three stalls, but the haggling carries to the hills. The town has room for four more.',
    },
    firstTrip: {
      title: 'The book cart',
      ask: 'The villages beyond the hill have no bookshop. Send them a cartload.',
      done: '“They paid in damaged books as well? Good. Mend them at the small table. No book ends just because it’s torn.”',
    },
    grove: {
      title: 'A light below',
      ask: 'Pak Gono swears that he once saw trees inside the mine.',
      done: 'He gazes at the leaf until his tea is cold. “Fifty years they’ve called me a fibber. Not about this one.”',
    },
    weekendMarket: {
      title: 'The weekend market',
      ask: 'Invite the villagers, with your cooking, antique books and a layer cake.',
      done: 'Carts come from three directions. Someone asks the price of land. The town has room for four more.',
    },
    confidant: {
      title: 'Someone to tell',
      ask: 'Each resident keeps a story in their private room. Hear one through to its end.',
      done: '“Twenty years of haircuts, and I never got that story,” says Bang Ucok. “Don’t you pass it on. Well done, you.”',
    },
    firstInk: {
      title: 'Colour from the hill',
      ask: 'Open up the cellar, and brew something in Ana’s cauldron.',
      done: 'Your fingers will be stained for a week. Under the cauldron is a biscuit tin of money, labelled “For experiments that fail.”',
    },
    bookFair: {
      title: 'The book fair',
      ask: 'Hold the biggest market yet, with your finest bindings and a bread tower.',
      done: 'The stalls reach the bridge, as they used to. Bu Ratmi counts them twice. The town has room for four more.',
    },
    ana: {
      title: 'Ana’s voice',
      ask: 'Find what Ana kept deep in the mine.',
      done: 'Pak Gono listens with his eyes closed. “Still a chatterbox,” he says. Then he asks you to play it again.',
    },
    bottom: {
      title: 'All the way down',
      ask: 'Ten levels to go. Pak Gono wants his map complete.',
      done: 'He draws the last line, and writes your name in the corner. “My expedition savings. There’s nothing left to look for.”',
    },
    aloneAgain: {
      title: 'Alone again',
      ask: 'The house feels bigger. Don’t shut yourself in; call on your neighbours.',
      done: 'Bu Ratmi asks nothing. She just cuts the bread thicker, and sits with you until it is gone.',
    },
    halfShelf: {
      title: 'Half a shelf',
      ask: 'Their books have gone, and yours have slumped into the gap. Mend an antique book, for yourself.',
      done: 'It just fits. The tear still shows, and it stands up all the same. Tonight you read, and forget the time.',
    },
    leftBookmark: {
      title: 'The marked page',
      ask: 'Their bookmark turns up in a book of yours, in tatters. Make a new one; Bang Ucok can pass it on.',
      done: '“Delivered,” says Bang Ucok. “They asked what time you open. As a customer, they said.” You find that you don’t mind.',
    },
    favourite: {
      title: 'The town’s favourite place to read',
      ask: 'Make this small shop the place where everyone goes. The town is waiting for you at the market.',
      done: 'Nobody goes home that evening. Mats are spread outside the shop, lanterns are lit, and all of Lembah Senja reads together. From the hill comes the sound of whistling. Tomorrow the shop opens, as usual.',
    },
  },
  ending: {
    summary: (days, served, residents) => `${days} days, ${served} readers served, ${residents} neighbours.`,
    guests: 'Who came that evening',
  },
};
