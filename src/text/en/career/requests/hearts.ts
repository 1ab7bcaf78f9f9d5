import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const heartsRequests = {
  farFiance: {
    ask: 'My fiancée lives three islands away. Has anyone else covered a ridiculous distance for somebody?',
    thanks: 'They went that far? Then I’m perfectly sane.',
    note: 'Halfway through I found myself at the ticket office. We read the rest together, on her porch.',
  },
  nightBus: {
    ask: 'I met my husband on a night bus. I’d like that again: hearts going, wheels turning. No kings or old wars, I’m not that ancient.',
    thanks: 'That’s it. Falling for someone is best done in transit.',
    note: 'I asked him if he remembered the seat number. He pretended to be asleep. Then, from under the blanket: “Fourteen.”',
  },
  noHoneymoon: {
    ask: 'Our honeymoon is thirteen years overdue. Let someone in a book go far away and be adored. Done in earnest, no clowning.',
    thanks: 'Go a long way, you two, and be in love for both of us.',
    note: 'My husband found it under the pillow. He said nothing, but there is now a jar in the kitchen labelled “Departures”.',
  },
  stoneFace: {
    ask: 'My girlfriend says I’m made of stone. Give me two lovers whose luck could make a stone leak. No spooks, or I’ll just be scared.',
    thanks: 'That’s rough on the pair of them. Hang on, something’s cracked.',
    note: 'I leaked. On the bus. She took a photograph, and it is now her lock screen.',
  },
  widowerTea: {
    ask: 'My wife died a year ago. Everyone keeps cheering me up. I’d just like to sit with someone who has lost their other half too.',
    thanks: 'This one doesn’t tell me to bear up. Thank you.',
    note: 'I wept, then I was hungry, then I tried making her soup. Too salty. She would be pleased to be irreplaceable.',
  },
  dramaClub: {
    name: 'Tasya, grade 9',
    ask: 'I’m Juliet in the school play and I’ve never had my heart broken. I need an example that opens the taps. It’s on Saturday, so no bricks.',
    thanks: 'Is this how it feels? Ow. Good. Ow.',
    note: 'I cried for real on stage. Romeo panicked and rose from the dead to ask if I was all right.',
  },
  slowCourtship: {
    ask: 'I courted my wife for nine years. Couples in books today are done by teatime. Where’s one with as many pages as feelings?',
    thanks: 'Now that has some heft. Wooing needs room.',
    note: 'Not a quarter through, and thoroughly satisfied. My wife had a look and said, “Still quicker than you.”',
  },
  bedRest: {
    ask: 'The doctor says lie flat until the birth, ten weeks off. I want swooning, and no end of it. Nothing weepy; soap adverts set me off.',
    thanks: 'People in love, and enough of them to last till labour.',
    note: 'I prop it on the bump. At every tender bit, somebody kicks. Approval or embarrassment, it’s too soon to say.',
  },
  ticketBooth: {
    ask: 'My ticket booth sells three a day. I want a pair of lovebirds to last a month. No actual creatures; a goat stares at me all shift.',
    thanks: 'All this longing! Let the booth be as quiet as it likes.',
    note: 'A man wanted a ticket during an important bit. I made him wait. Now he stops by daily to ask what happened next.',
  },
  rainySeason: {
    ask: 'There are four months of monsoon left. I intend to be overcast for all of it, on a single book.',
    thanks: 'Heavy in the hand and heavy on the heart. Perfect.',
    note: 'Raining outside and in. My son has put a bucket next to my chair. I haven’t been so happy in years.',
  },
  dryEyes: {
    ask: 'The doctor says my eyes are dry and need drops daily for three months. Drops are dear. Is there another way, that lasts as long?',
    thanks: 'That much sorrow should see me through the full course.',
    note: 'The doctor was astonished and asked which brand. I gave the name of this shop. He wrote it on his prescription pad.',
  },
  badDate: {
    ask: 'My first date was a disaster: I hugged the waiter. Has anyone smitten ever done worse? I need to howl.',
    thanks: 'Ha, that’s dreadful! And there’s still hope for them?',
    note: 'Sent her the book with a note: “I wasn’t this bad.” She replied, “Nearly.” We’re trying again on Saturday.',
  },
  weddingNerves: {
    ask: 'I’m getting married next week and I’ve forgotten why. Remind me that courting is ridiculous. No mention of costs, prices or budgets.',
    thanks: 'People in love really are this idiotic. Oh yes, that’s why.',
    note: 'Read him a bit during the marquee meeting. We laughed so much we forgot to argue. The marquee is green now. Never mind.',
  },
  matchmaker: {
    ask: 'I’m a matchmaker, 61 couples so far. I want moonstruck fools I can cackle at. Leave out the in-laws, they’re the hard part.',
    thanks: 'Look at them, not a brain between them. That’s the real thing.',
    note: 'Cackled till I swallowed my betel. It’s given me an idea for the vegetable man. Pray for couple 62.',
  },
  grandmasLetters: {
    ask: 'I found my great-gran’s letters. How did people pine for each other back then, before read receipts?',
    thanks: 'All that waiting, and no signal. I have things to learn.',
    note: 'I wrote my boyfriend a letter, with a stamp. He lives two lanes away. He came running, thinking I was ill.',
  },
  goldenWedding: {
    name: 'Grandpa Pardi',
    ask: 'For our golden wedding. She likes sweethearts from before we were born. It mustn’t make her cry; that’s my speech’s job.',
    thanks: 'Courting before we were born! It’s nice to be the youngsters.',
    note: 'She says the hero is like me when I was young. I have read it. He is nothing like me. I am keeping quiet.',
  },
  trafficLight: {
    name: 'Jupri, motorbike taxi',
    ask: 'Something with a bit of hand-holding, for between fares. It has to be over before the next booking, mind.',
    thanks: 'Tiny, and somebody’s smitten. Straight in the jacket.',
    note: 'Finished it at the rank. Took my next passenger slowly, by the road with the flowers. Three stars. Worth it.',
  },
  hintHint: {
    ask: 'It’s for a man at work, to hint that I fancy him. He can only manage a few pages. Nothing tragic, or he’ll get the wrong idea.',
    thanks: 'Nothing but love, and so little to get through. Even he can’t miss it.',
    note: 'He handed it back and said, “Nice.” I nearly left town. Then I saw the two cinema tickets inside.',
  },
  serenade: {
    ask: 'I’m going to declare myself under her window, with a guitar. Has anyone in a book staked their heart on a tune?',
    thanks: 'A comrade in arms! And in song!',
    note: 'I went through with it. Wrong window. But her grandmother enjoyed it, and I’m invited to lunch.',
  },
  ourSong: {
    ask: 'Whenever that song comes on I think of a certain someone from 1998. I want that feeling. Nothing from the nursery.',
    thanks: 'A tune and a someone. Oh dear, here we go.',
    note: 'I looked him up. He posts about nothing but tyre prices. What a relief. The song is all mine now.',
  },
  lunchBox: {
    ask: 'I’m no good at sweet talk. I just pack my wife’s lunch. Does anyone else do their courting on a plate?',
    thanks: 'So it counts? Thank goodness.',
    note: 'I tucked it under her lunch box. The box came home with a note: “I’ve always known. Needs salt.”',
  },
  regularTable: {
    ask: 'A man comes to my meatball stall every day, and my meatballs are only average. I need to read up on these symptoms.',
    thanks: 'So people do fall in love across a bowl. Oh. Oh, help.',
    note: 'I asked him outright. He’s a vegetarian. Seven months he’s been pushing them round the bowl. Tomorrow I’m making tofu.',
  },
  noDrama: {
    ask: 'I’m a clerk in the divorce court. I’d like two people who are fond of each other, and nobody raising their voice.',
    thanks: 'Not one slammed door? I’ll take it.',
    note: 'Nothing in it I’d have had to minute. After work I took my husband’s hand. He asked if we were crossing the road.',
  },
  lateBloom: {
    ask: 'I’m 74, and a widower has taken to sitting with me of an evening. Is there a courtship that goes gently, with no fuss?',
    thanks: 'Slow, but it gets there. Like the two of us on foot.',
    note: 'We take turns, having one pair of glasses between us. Yesterday he left them at my house. On purpose.',
  },
  floristShy: {
    ask: 'I’ve fallen for the girl at the seedling stall. Thirty-one pots, and I haven’t asked her name. Any hearts among the leaves?',
    thanks: 'Someone else is lovesick in the shrubbery. I thought it was just me.',
    note: 'Her name is Asri. She nearly spoke up at the ninth pot, she says, but business was so good.',
  },
  dowrySums: {
    ask: 'I want to propose, but the bride price makes my head swim. Does anything deal with the heart and the wallet together?',
    thanks: 'At last, someone admits that love comes with a bill.',
    note: 'It gave me the nerve to show her my bank book. She got out hers. She’s been secretly saving up for me too.',
  },
  sideOfBed: {
    ask: 'I feel my late husband still sits at the end of the bed. Is there one about somebody who has died and isn’t done adoring?',
    thanks: 'So he isn’t the only stubborn one.',
    note: 'Finished it. That night I told the end of the bed he could go on ahead if he was tired. Still there. Typical.',
  },
  oneBook: {
    name: 'Pak Joko and Bu Joko',
    ask: 'My wife wants kissing and I want lives at stake. We can afford one book.',
    thanks: 'She gets the embraces, I get the mortal danger. The marriage is saved.',
    note: 'I found myself waiting for the tender parts. She skipped to the peril. Twenty years, and we had no idea.',
  },
  deckhandGirl: {
    ask: 'My boyfriend’s a deckhand. My rival is wide, blue and salty. Are there other couples who have had to deal with her?',
    thanks: 'There she is, the big blue flirt. And they still want each other.',
    note: 'I read it on the quay, right in front of her. We’ve come to terms. She can borrow him if she brings him back.',
  },
  lunchCry: {
    name: 'The Director',
    ask: 'My diary is full. There is a gap on Thursday from one till half past, and I intend to spend it sobbing.',
    thanks: 'Devastated inside thirty minutes. I do admire efficiency.',
    note: 'Completed on schedule. I opened the two o’clock meeting by asking how everyone was. They were terrified.',
  },
  emptyRoom: {
    ask: 'There’s a weight on my chest that needs letting out through the eyes, before my roommate’s back in an hour. Not a kiddie book.',
    thanks: 'Thin, but it looks deep. There’s just time.',
    note: 'He came home early and caught me. Then he borrowed it. We are both puffy now and going halves on a pancake.',
  },
  vetCrush: {
    name: 'Keisha, grade 7',
    ask: 'I only read things with four legs in them. But now I’m also, um, curious about crushes. It’s for a friend.',
    thanks: 'It’s got both! My friend will be pleased. My friend.',
    note: 'My friend says it was good. My friend says Rafa, who cleans out the school rabbits, can borrow it if he likes.',
  },
} satisfies TranslatedRequests;
