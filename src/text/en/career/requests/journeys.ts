import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const journeysRequests = {
  tooLateHome: {
    ask: 'I once spent two days on the road getting home, and was too late. I never wept. Perhaps I could, on someone else’s trip.',
    thanks: 'A long way, and it hurts at the end. I know this route.',
    note: 'Eleven years’ worth came out, on quite an ordinary page. I’m visiting the grave tomorrow. No need to hurry this time.',
  },
  windowSeat: {
    ask: 'My hobby is gazing out of moving vehicles with brimming eyes. I want a character who does the same. No talk of wages, it spoils the mood.',
    thanks: 'Miserable the whole way there? That is so me.',
    note: 'Missed my stop by four, with wet cheeks and perfect evening light. My best day this year.',
  },
  neverLeft: {
    ask: 'I’ve never once left this district. I’d like to now, just by reading. Go a proper distance, and don’t bring me back in a hurry.',
    thanks: 'What a weight. This must go everywhere.',
    note: 'The neighbours asked why they hadn’t seen me. My grandson told them I was away. Quite right.',
  },
  seasickClerk: {
    ask: 'I have a month’s leave to use or lose. I plan to tour from my armchair, all four weeks. Not over salt water, I get queasy.',
    thanks: 'A whole month on the move without meeting a wave. Leave approved.',
    note: 'The office rang. I said I was on the road and the line was bad. I rocked the chair a little, for realism.',
  },
  fireTower: {
    ask: 'Three months up a fire tower, no coming down. One book, and it must keep moving. No sweethearts, it’s lonely enough up there.',
    thanks: 'It does the miles, I keep watch. That’ll last till the rains.',
    note: 'Sent down with the rice man: forest fine. My body is thirty metres up, and the rest of me is a long way off.',
  },
  swimmingLesson: {
    ask: 'I can do the shallow end now. So I want one where the water’s salty and deep and everyone nearly doesn’t make it!',
    thanks: 'Whoa, that’s an emergency! Are the waves huge?',
    note: 'I read it in the bath, for the atmosphere. Mum banged on the door because I yelled “Look out!” The book is a bit curly now.',
  },
  harbourClerk: {
    name: 'The harbourmaster',
    ask: 'Twenty years stamping sailing permits, and never aboard. I long to know what nearly sinking is like. No supernatural, I’m a civil servant.',
    thanks: 'So this is what happens to them after I stamp the form? Dear God.',
    note: 'Sweated through my uniform. Next morning I shook every skipper’s hand and told him to take care. They are suspicious.',
  },
  dentistWait: {
    ask: 'I’m having a tooth out tomorrow. I need something more alarming, ideally mid-ocean. Not a toddler’s book, it won’t be strong enough.',
    thanks: 'Next to this, a molar is nothing.',
    note: 'They called my name three times. In the chair I thought, at least the floor is level. And it was over.',
  },
  modelShips: {
    ask: 'I build ships in bottles, centuries-old types. I wonder how it was outside the bottle. Skip the commerce, I’ve retired from that.',
    thanks: 'Real sails, real olden days, and no cork.',
    note: 'After reading it I felt sorry for my ships. I’ve taken the stopper out of one, to let it have some wind.',
  },
  ancestorsSong: {
    name: 'Intan, grade 8',
    ask: 'The song says our ancestors were sailors. Miss wants evidence by Monday. Not one like a dictionary, please.',
    thanks: 'Look, they really were out there back then! The song wasn’t lying.',
    note: 'I got 90. I lost the other ten for giving my talk from on top of a desk and calling it the prow.',
  },
  schoolMap: {
    name: 'Pak Eko, teacher',
    ask: 'I’ve pointed at the blue part of the class map until it’s faded. I would love to cross it, stopping here and there.',
    thanks: 'It really goes over the blue. I’m coming.',
    note: 'In class my ruler stopped in the middle of the map. Someone asked what was there. We missed break.',
  },
  firstFerry: {
    ask: 'Next month I take my first ship, a long way, to see the grandchildren. I’d like a practice. No emergencies, or I shall cancel.',
    thanks: 'If that’s all there is to crossing the sea, I can do it.',
    note: 'I did not return the ticket after all. I had it changed for one by a window.',
  },
  boatLoan: {
    ask: 'I want a boat of my own. Everyone says salt water never paid a bill. Has anybody made a living out of it?',
    thanks: 'There, the sea does pay. They can read it for themselves.',
    note: 'Now I know the risks and I still want to. The deposit is paid. I’m calling her Senja II.',
  },
  coastBranch: {
    ask: 'The bank is moving me to a port. I want to grasp how coastal customers earn their keep. Nothing alarming; moving house is enough.',
    thanks: 'Liquidity in both senses. Most useful.',
    note: 'My first customer put a tuna on the desk. Thanks to that book I didn’t scream, and asked how the season was going.',
  },
  rigWorker: {
    ask: 'Six weeks on the rig, one book allowed. There’s water on every side, so it may as well be about that.',
    thanks: 'This thick, and all sea? It’ll match the view to the last page.',
    note: 'By radio: what’s outside the window used to be just water. Now I nod to it like an old acquaintance.',
  },
  saltBlood: {
    ask: 'I’m a coast girl who married up a mountain. I miss the surf and I miss my folks. Can you wrap both in one parcel?',
    thanks: 'This family smells of salt, just like mine.',
    note: 'I rang Mum and had her point the phone at the beach. Neither of us spoke for ten minutes. Best credit I ever spent.',
  },
  dadsAway: {
    ask: 'My dad fishes and he’s gone for ages. I want one about children and parents who live by the waves too. Not a crying one.',
    thanks: 'They’re like us! I’ll show Dad.',
    note: 'Dad’s home! I read it to him while he ate. He says they got a bit about boats wrong, but he asked for it again.',
  },
  noisyStreet: {
    ask: 'I live next to an exhaust repair shop. I want to shut my eyes and be on a beach, with nothing bothering me.',
    thanks: 'I can hear it lapping already. Ever so softly.',
    note: 'It works. The exhausts now sound like distant fishing boats. This morning I waved to one.',
  },
  beachHands: {
    ask: 'I’ve moved to the coast and all I can do is look at it. I want to learn to do something out there, anything, in numbered order.',
    thanks: 'Oh, the sea comes with instructions!',
    note: 'Tried it out on the jetty with the book open. A fisherman stopped to say I was doing it wrong. So now I know somebody.',
  },
  busDriver: {
    name: 'The bus conductor',
    ask: 'I’m a conductor on the intercity. I want someone else having a rotten time on the road, so I get a turn at laughing.',
    thanks: 'A shambles all the way, and I don’t have to get out and push!',
    note: 'Read it over the speaker when we had a puncture. Wheel changed, and the passengers asked us not to leave just yet.',
  },
  lostLuggage: {
    ask: 'My holiday flopped: the case went to Medan and I went to Manado. Amuse me with a sillier trip than that. One for grown-ups.',
    thanks: 'Oh good, they’re further off course than my suitcase.',
    note: 'I can laugh about it now. The case came home with five airport stickers. I sat it on the sofa and asked how it had been.',
  },
  fastingTrip: {
    ask: 'It’s to get me to sunset while I’m fasting. Gadding about, with belly laughs. Please, please, nothing you could chew.',
    thanks: 'Miles of nonsense without one stop for snacks. My fast is safe.',
    note: 'So absorbed that I broke my fast four minutes late. That has never happened. Mum wants to see this book.',
  },
  treadmill: {
    ask: 'I’ve been put on a treadmill, going nowhere. I want someone who really covers ground, with danger at their heels.',
    thanks: 'I already feel like fleeing all that way with them.',
    note: 'I broke into a run without noticing. Six kilometres. The trainer asked what drives me, and I said, “They’re gaining.”',
  },
  strictParents: {
    name: 'Arya, grade 8',
    ask: 'I’m only allowed as far as the gate. I want to go miles and miles and nearly die. No undead, though, I sleep on my own.',
    thanks: 'Far, dangerous, and I don’t need Mum’s permission!',
    note: 'Mum asked why I was out of breath in my bedroom. Tomorrow I’m negotiating for as far as the bridge.',
  },
  beforeTolls: {
    ask: 'My grandson moans about four hours on the motorway. I want him to see how people got about before his grandad was born.',
    thanks: 'All that way, back then, with no service stations. That’ll teach him.',
    note: 'Two hours in a jam yesterday and not a peep. Then he said, “We’ve got it easy, Grandad.” I nearly pulled over.',
  },
  scatteredKin: {
    ask: 'I have five children in five provinces. I’d like one where flesh and blood cover the miles for each other.',
    thanks: 'All that distance, and still kin. Quite so.',
    note: 'I posted it to the eldest, to be passed along. The youngest says that when it reaches him, he’ll bring it back by hand.',
  },
  firstJobAway: {
    ask: 'I’m going a long way from my village to find work. Is there one about people who go all over to earn their keep?',
    thanks: 'They went far for a wage too. I’m not the only one.',
    note: 'Bag’s packed. Mama hid some notes in the book, at the page she knows I keep going back to.',
  },
  sameLunch: {
    ask: 'Sixteen years I’ve had lunch in the same canteen. My tongue would like to see the world.',
    thanks: 'Even the food gets about more than I do. I’m going after it.',
    note: 'Today I crossed the road and ate at the other stall. The canteen lady saw me. Adventure has its price.',
  },
  noItinerary: {
    ask: 'I’m a tour guide. Just once I’d like to go a long way with no whistle, no head count and no hurry.',
    thanks: 'On and on, and nobody misses the coach. Bliss.',
    note: 'I sat today’s group by a river for half an hour. On the feedback forms it was their favourite attraction.',
  },
  pigeonMan: {
    ask: 'My pigeon vanished for three weeks and came home with no explanation. I want to know what a creature gets up to on such a trek.',
    thanks: 'So that’s how it is when they roam.',
    note: 'I understand now. I’ve given him extra corn and stopped asking. We all have our affairs.',
  },
} satisfies TranslatedRequests;
