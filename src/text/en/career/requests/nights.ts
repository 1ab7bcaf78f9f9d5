import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const nightsRequests = {
  nightFisher: {
    ask: 'Out fishing one night, I was hailed by a boat with nobody in it. No one believes me. Is there a book that would?',
    thanks: 'There! Some of them out on the water never went home.',
    note: 'Lent it to the lads who laughed at me. When we go out now, they keep their boats very close to mine.',
  },
  beachCamp: {
    ask: 'We’re camping on the beach and I’m telling the story. Something dead has to come in with the tide. If they laugh, I’ve failed.',
    thanks: 'A ghost from the sea, with the sea right outside. No one will dare go for a wee.',
    note: 'We pitched four tents. In the morning all nine of us were found in one. Including me.',
  },
  unscareable: {
    name: 'Vina, grade 9',
    ask: 'Nothing scares me. Go on, bring out the worst thing you’ve got that won’t stay buried. Not one for babies.',
    thanks: 'Hm. Not bad. My hands are only cold because of the fan.',
    note: 'It was all right. My light was on all night because the switch is far away. Have you got any more?',
  },
  hiccups: {
    ask: 'Hiccups, hic, three days. They say I need frightening half to death. Hic. It’s the departed that get me worst.',
    thanks: 'Good grief, that’s horrible. Hic. There’s hope.',
    note: 'Cured halfway through, when a gecko fell on my shoulder. Now my wife has them, from the scream.',
  },
  powerCut: {
    ask: 'There’s a power cut coming and I’ve plenty of candles. I want a fiend to make me scream. Not one that’s over in a blink; it’s a long dark.',
    thanks: 'That’s the one. Candle, blanket, regret.',
    note: 'The power came back at two and I screamed at the fridge. Ten out of ten.',
  },
  hauntedStall: {
    ask: 'I play the wailing woman at the fairground, but people ask for selfies. I need a role model who turns knees to jelly. Nothing period.',
    thanks: 'Now there’s a professional. Even I’ve got goosebumps.',
    note: 'Last night a grown man left without his sandals. I’m keeping them as a trophy.',
  },
  museumGuard: {
    ask: 'I’m night guard at the museum. I’d like to know my unseen colleagues, back in their own day. Nothing pitiful.',
    thanks: 'The old intake, still on duty. That’s them.',
    note: 'On my rounds I now say “By your leave”. The door to the statue room hasn’t slammed since.',
  },
  boringHistory: {
    name: 'Bu Rosi, teacher',
    ask: 'My class sleeps through dates and wakes for anything in a shroud. Can the two be combined? The size mustn’t be the scary part.',
    thanks: 'They’ll go in after the ghost and learn some history by accident.',
    note: 'They all know the era now. In the test, under “Causes”, one wrote “unfinished business”. I gave half a mark.',
  },
  scaredyCat: {
    ask: 'I’m a coward. My mate says the cure is seeing the undead make fools of themselves. Got any?',
    thanks: 'Wait, they have bad days too? Ha!',
    note: 'Walked past the cemetery last night and got the giggles. A satay seller coming the other way abandoned his cart.',
  },
  gravedigger: {
    ask: 'Forty years I’ve dug graves, and my clients always get a bad press. Which one shows their comic side? Not a tot’s book, mind.',
    thanks: 'Now that’s more like them.',
    note: 'Read it out at work on my break. Nobody laughed, but the frangipani dropped an awful lot of flowers.',
  },
  thursdayNight: {
    ask: 'On Thursday nights I like a visit from the other side. But it must be gone before my husband is back from prayers.',
    thanks: 'A ghost who doesn’t outstay his welcome. Such manners.',
    note: 'Finished just as the gate creaked. I called out to ask if his feet were touching the ground. He hasn’t forgiven me.',
  },
  pityTheDead: {
    ask: 'People run from apparitions. I just feel sorry for them; there must be a reason they stay. I’d like to have a good weep over one.',
    thanks: 'You see? They just can’t let go.',
    note: 'One whole box of tissues. I leave the porch light on now, in case anyone is trying to find the way.',
  },
  banyanTree: {
    ask: 'My mother said every tree has someone living in it, unseen. My son-in-law says it’s just chlorophyll. Find a book on my side.',
    thanks: 'There, you see? Somebody in among the leaves. Thank you.',
    note: 'He has read it, and says it’s still chlorophyll. But this morning, before pruning, he said “Excuse me.”',
  },
  debtCollector: {
    ask: 'I collect debts. People tell me, “You can chase me into the afterlife.” Well, how do finances work over there?',
    thanks: 'So money still matters on the other side. I’ll never be out of work.',
    note: 'Poor things, no rest even then. I’ve crossed out old Mrs Enok’s balance. Don’t tell the office.',
  },
  sceptic: {
    ask: 'If something’s walking that should be buried, I don’t want to just scream. I want evidence, witnesses and an answer at the end.',
    thanks: 'At last, someone who meets a ghost and gets out a notebook.',
    note: 'Inspired, I floured the floor of our “haunted” kitchen. The prints are size nine. Hello, Dodi from room three.',
  },
  nailBiter: {
    ask: 'I want to be guessing who did it while fearing I’m next. I’ve grown my nails specially.',
    thanks: 'I have to think while terrified? Left thumb first.',
    note: 'Ten nails gone, one pan of rice burnt, and I guessed wrong. Deeply satisfied.',
  },
  villageCop: {
    name: 'Constable Agus',
    ask: 'My biggest case here was a mixed-up chicken. I want an investigation with lives on the line. Human culprit only, so it can be cuffed.',
    thanks: 'Sir! Now that’s a case.',
    note: 'Finished at three a.m. At nine some washing was reported missing and I taped off the street. The chief wants a word.',
  },
  lostGlasses: {
    ask: 'Every day I investigate the disappearance of my glasses. Is there a sleuth as hopeless as me? I’d like to laugh at someone else.',
    thanks: 'An inquiry this daft got into print? There’s hope for me yet.',
    note: 'Very funny, and they solved it too. I also found my glasses. I had been reading it through them.',
  },
  judgeOffDuty: {
    name: 'The judge',
    ask: 'I try grave cases all day. At night I want an idiotic one, still with a culprit to spot. Nothing for the under-sixes.',
    thanks: 'A wholly frivolous case. Motion granted.',
    note: 'Remembered one scene in open court. I called a five-minute recess and laughed in the robe cupboard.',
  },
  archivist: {
    ask: 'I work in the archives. Every dusty file feels like an unanswered question from long ago. Does one ever get answered?',
    thanks: 'After all those years, somebody still wants to know. I’m quite moved.',
    note: 'It emboldened me to open a file I’ve suspected for 19 years. It held a receipt for soup. But soup for whom?',
  },
  tooClever: {
    name: 'Professor Ida',
    ask: 'I always have the culprit in one evening, and then I’m unemployed. Give me one that can hold out for a fortnight.',
    thanks: 'Plenty of suspects and even more pages. Good.',
    note: 'Day two. The bedroom wall is covered in red wool. I have no idea who did it, and have not been so happy in years.',
  },
  peeksAtEnd: {
    ask: 'I always peek at the last page to see who did it. Find me one that’s over before I’m tempted.',
    thanks: 'Only this much? I can hold out. Probably.',
    note: 'For the first time I learned the answer when the author meant me to. So that’s what surprise feels like.',
  },
  officeFridge: {
    name: 'Mbak Dewi, from Accounts',
    ask: 'My lunch has vanished from the office fridge three times. I need to study other inquiries where the evidence was edible.',
    thanks: 'A crime at table. Finally, someone takes it seriously.',
    note: 'I simply left the book on top of the fridge. Next day there were three lunches inside and an unsigned apology.',
  },
  stampCollector: {
    ask: 'My legs have gone but my brain hasn’t. I want to follow a trail from place to place until it gives up the answer.',
    thanks: 'The clues are spread that far apart? I’ll fetch the atlas.',
    note: 'Followed it with pins in a map. My wife says I didn’t move all day. Little does she know.',
  },
  willReading: {
    ask: 'At every reunion there’s one name that makes everybody cough. I want someone digging up their own relatives’ secret. Not a picture book.',
    thanks: 'A secret among kin, and somebody dares to ask!',
    note: 'It gave me the nerve to ask Auntie. That uncle only moved to Depok and became a conjuror. I’ve invited him.',
  },
  motherAndSon: {
    ask: 'Mum and I race to crack the case. She’s best when it involves siblings and in-laws. No period pieces; she cheats by having been there.',
    thanks: 'One family, one puzzle. Prepare yourself, Mother.',
    note: 'Mum won again. Easy, she says, look for whoever is being too nice. Then she asked why I’d brought cake.',
  },
  wiltedOrchid: {
    ask: 'One of my orchids is missing. I’d like another inquiry where the victim had roots. No blaming spirits, that’s my neighbour’s line.',
    thanks: 'A leafy victim and a human hand. As I suspected.',
    note: 'I copied the questioning. My husband had taken it to his office, to remind him of me. Case dropped.',
  },
  noCoffee: {
    name: 'Ari, junior doctor',
    ask: 'Night shift, and we’re out of coffee. I need something to get the pulse up and be over before the next patient.',
    thanks: 'My pulse is up just holding it, and it’s such a small dose.',
    note: 'Pulse 112, eyes open until handover. It is now kept in the drugs cupboard, under stimulants.',
  },
  reluctantReader: {
    name: 'Gilang, grade 9',
    ask: 'Miss says I have to read one book. Fewest pages you’ve got, but it has to feel like a penalty shoot-out. No spooky stuff.',
    thanks: 'That’s all there is, and it kicks off straight away? Fine, then.',
    note: 'Finished it standing up with my shoes on. This doesn’t mean I like reading. What time do you open?',
  },
  quitSmoking: {
    ask: 'I’ve given up smoking. They say the first month is the worst. I need both hands gripping something, white-knuckled, for all of it.',
    thanks: 'A whole month with no time to breathe. Just the thing.',
    note: 'Day three, not one cigarette. I did reach for a match earlier, and used it to mark my page.',
  },
} satisfies TranslatedRequests;
