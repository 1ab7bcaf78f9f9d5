import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const firstRequests = {
  retiredSailor: {
    name: 'Lastri, the bosun’s daughter',
    ask: 'It’s for Dad, just retired from the ships. Land is too safe, he says. He misses being on deck and nearly dying. Nothing to make him cry.',
    thanks: 'Seas as bad as that? He’ll feel he’s back at work.',
    note: 'Dad read it holding on to the table. Last night he slept right through, for the first time since he came ashore.',
  },
  wideAwake: {
    name: 'Kirana’s dad',
    ask: 'My daughter is three, and at eleven at night she’s still doing somersaults. Please. I’ve forgotten what dreams are like.',
    thanks: 'The back cover has me yawning. She doesn’t stand a chance.',
    note: 'Kirana was out by eight. My wife and I sat in the kitchen, baffled, and then introduced ourselves.',
  },
  justDumped: {
    ask: 'We’ve just split up, and my eyes won’t start. Have you a couple who had it worse than us? To prime the pump.',
    thanks: 'Oh, those poor things. Wait, wait, here it comes.',
    note: 'Cried till dawn over two people I’ve never met. When it was his turn there was none left, so I had breakfast.',
  },
  emptyTin: {
    ask: 'By the twentieth of every month my tin is empty and I don’t know why. Teach me, slowly, from nothing.',
    thanks: 'There’s a method! I’ve been going by feel.',
    note: 'I wrote down every coin, and I have found the leak. His name is Herman and I am married to him.',
  },
  suspiciousAunt: {
    ask: 'I like guessing who did it. Best of all when it involves one’s own relations. I speak from experience, dear.',
    thanks: 'There. It’s always someone who knows where the spoons are.',
    note: 'I guessed right. At Sunday lunch I looked hard at each relative in turn, and three of my dishes have come back.',
  },
  missingTooth: {
    name: 'Bimo, aged 5',
    ask: 'My tooth fell out so I get a present. I’m five. I want one that makes milk come out of your nose.',
    thanks: 'Hee hee. It tickles and it isn’t even open!',
    note: 'THE MILK CAME OUT. BOTH HOLES. (All his own writing. I washed the tablecloth. Bimo’s mum.)',
  },
  nightWatch: {
    name: 'Pak Ujang, night watch',
    ask: 'I keep nodding off on night watch. Find me something that’s climbed out of a grave, so I won’t dare shut my eyes.',
    thanks: 'Brr. Never mind nodding off, I’ll think twice about blinking.',
    note: 'Awake till morning. Raised the alarm twice, both times for laundry. The headman has praised my vigilance.',
  },
  brokenLeg: {
    ask: 'Two months in plaster, and I’d already bought the ticket. Take me far away, and make it last till the cast is off. No nail-biting.',
    thanks: 'That far, for that many pages? The leg can stay here, I’m off.',
    note: 'Mum came in to ask what I wanted for supper. I said I’d eat when we got there. She felt my forehead.',
  },
  hospitalFood: {
    ask: 'My sister’s in hospital on plain gruel, scowling. Let her at least read about a decent meal, and get a chuckle with it.',
    thanks: 'I’m drooling and grinning, and I’ve had lunch.',
    note: 'A nurse came running, thinking she couldn’t breathe. Now the whole ward has a list of what to eat when they get out.',
  },
  noPets: {
    ask: 'I’m not allowed a pet, Mum sneezes. I want something with a tail, that I can finish before my bus stop.',
    thanks: 'It’s got a tail and it fits in my bag! Mum won’t sneeze.',
    note: 'Read it six times. I’ve named the book Molly and it sleeps at the foot of my bed. Mum says I can keep this one.',
  },
  gardenSleuth: {
    ask: 'I used to be a detective, and now it’s all compost and cuttings. Have you anything that calls on both my skills?',
    thanks: 'A crime scene with leaves on. Leave this to me.',
    note: 'Solved it before the last chapter. Thus encouraged, I reopened the mango file. A fruit bat. He has been cautioned.',
  },
  newTeacher: {
    name: 'Bu Ika, teacher',
    ask: 'I start at the kindergarten tomorrow. Twenty of them. I’m told they only obey if there’s clapping and tra-la-la.',
    thanks: 'It sings, and it’s just their size. I may survive.',
    note: 'Twenty children joined in, in twenty keys. At home time one of them called me Mummy by mistake.',
  },
  oldCompass: {
    ask: 'I found my great-grandfather’s brass compass. What was life on deck like in his day, or even before it?',
    thanks: 'So these are the waters he was up against.',
    note: 'I read it with the compass beside me. The needle is stuck, but I have a better idea now which way I came from.',
  },
  leavingTown: {
    ask: 'I leave home tomorrow and I’m bound to blub on the bus. Give me someone else with miles to go, so I can blame the book.',
    thanks: 'Both on the road, both in floods. A perfect alibi.',
    note: 'The woman next to me asked what was wrong. I pointed at the book. She nodded, peeled me an orange and didn’t believe a word.',
  },
  wentBust: {
    ask: 'My business has folded. They even took the folding table. Just once, I’d like to find the subject of cash amusing.',
    thanks: 'Ha! So there’s a comic side to the bottom line. I’ll pay cash.',
    note: 'Laughed until my wife looked in, worried. Then we counted what’s left. It’s enough for one table. We start again Monday.',
  },
  midwifeBreak: {
    name: 'Rukmini, midwife',
    ask: 'I’m a midwife. I get ten minutes off and I need my blood pressure down. No romance, please. I deal with the results all day.',
    thanks: 'Ten minutes this restful should be on prescription.',
    note: 'Read it between two deliveries. The second baby was met by the calmest midwife in the district.',
  },
  inheritedPlot: {
    ask: 'Three of us inherited a plot full of trees, and we’ve never once gone there together. Is there a book about people like us?',
    thanks: 'They share a bit of earth with their relatives too? This I must see.',
    note: 'Passed it round my brothers. On Sunday we all went up with hoes, quarrelled over the guavas, and then ate them.',
  },
  fullHouse: {
    ask: 'We have 23 relatives staying for the holiday. I need proof that one can laugh about it. No one from beyond the grave; there’s no room.',
    thanks: 'A household worse than ours! What a relief.',
    note: 'Hid in the shed to read it. Dad was already there. We took turns sniggering until they sent out a search party.',
  },
  oldHouse: {
    ask: 'My house dates from the Dutch, and somebody coughs in the empty attic. I’d like to know more of his sort, from way back.',
    thanks: 'Long dead and still busy. Just like him upstairs.',
    note: 'Read it aloud at the foot of the attic stairs. The coughing stopped. When I shut the book, he cleared his throat for more.',
  },
  eightMonths: {
    name: 'Mrs Rahma',
    ask: 'My husband is posted away for eight months. I want two sweethearts to last me till he’s back. No suspense; I have my own.',
    thanks: 'Take your time, you two. There are plenty of pages.',
    note: 'I ration it to three pages a night and retell them on the phone. These days he rings first.',
  },
} satisfies TranslatedRequests;
