import type * as id from '../../../id/career/year/evenings.ts';
import type { Words } from '../../../words.ts';

export const guestText: Words<typeof id.guestText> = {
  mbahJum: {
    name: 'Mbah Jum',
    about: 'Storyteller to three generations. Likes ghost stories best, having known some of the cast.',
    opens: 'Closer, my dears. I’ve only a little voice left, and I don’t want it spilt on the way.',
    delighted: 'Why, there are spirits in it! You knew. Wait while I call my friends. The living ones, don’t fret.',
  },
  kakDodo: {
    name: 'Kak Dodo',
    about: 'Tells stories with Kiki, a sock. Give them animals: Kiki can play any species.',
    opens: 'Good evening! This is Kiki. Please don’t ask about his other half. We don’t mention the washing machine.',
    delighted: 'It’s got animals! Kiki, this is the part you’ve been waiting for. Your fans must hear of this shop.',
  },
  buHesti: {
    name: 'Bu Hesti',
    about: 'A retired judge who chairs book discussions with a gavel. Has a weakness for a mystery.',
    opens:
      'This discussion is now in session. Anyone who hasn’t read the book should confess early. It will count in your favour.',
    delighted: 'Ah, a case to be solved. I am impounding this, and my colleagues will be summoned to your shop.',
  },
  omYopi: {
    name: 'Om Yopi',
    about: 'An old archivist from Ambon. Leads a fine book discussion, above all about the old days.',
    opens:
      'Good evening, brothers and sisters. Let us talk it over slowly. I have only one footnote, of about an hour.',
    delighted: 'Sio, the old days! That’s where I come from. My friends at the archive must come and see.',
  },
  nilam: {
    name: 'Nilam',
    about: 'A young novelist who enjoys meeting readers. All she writes turns into a love story, even receipts.',
    opens: 'Assalamualaikum. Excuse the ink on my hijab. Before anyone asks: no, he isn’t based on anybody.',
    delighted: 'Somebody falls in love in this! Oh, why didn’t I write it? I have to tell my readers.',
  },
  pakUmbu: {
    name: 'Pak Umbu',
    about: 'A famous author from Sumba. Seldom to be met, unless lured with a tale of travel.',
    opens: 'Forgive my lateness. I arrived at noon, but there was a little road and I didn’t know where it went.',
    delighted: 'This book smells of a long way. My feet are itching already. Your shop is going in my next piece.',
  },
};

export const audienceText: Words<typeof id.audienceText> = {
  firstGraders: {
    name: 'The infant class',
    notice:
      'We can’t read much yet so we want to be told a story. One for little children, or with animals in. Nothing too exciting or somebody will have an accident. Sweet cakes please. (Dictated to Miss, all at once.)',
    afterwards: [
      'They went home discussing the gecko on your ceiling. It was a good gecko, they said.',
      'They kissed your hand one by one. Somebody queued twice.',
      'They were carried home asleep, one of them mumbling, “And then what?”',
    ],
  },
  flagBearers: {
    name: 'The flag party',
    notice:
      'Reporting! All day we may only say “Yes, sir”, so tonight we wish to discuss books. Subjects: the old days, or the sea our ancestors are said to have sailed. Objections: none. Rations: savoury. Report ends!',
    afterwards: [
      'Asked if they had enjoyed it, they said, “Permission to fall out,” and about-turned.',
      'They marched home chatting, and their commander allowed it.',
      'They argued so happily down the street that for the first time no two of them were in step.',
    ],
  },
  stayAtHomes: {
    name: 'The ones not going away',
    notice:
      'Our friends went to Bali. We went to the corner shop. Please tell us a story: take us far away, or make us laugh. Nothing sad, we’ve got that. If there’s something sweet, we’ll count it as a souvenir.',
    afterwards: [
      'Their essays on “My Holiday” are still one sentence long.',
      'They went home the long way, so as to feel they were getting back from somewhere.',
      'They wrote postcards to their friends in Bali: “Wish you were here.”',
    ],
  },
  wallMagazine: {
    name: 'The school wall magazine',
    notice:
      'We would like to interview a real writer. Books about love (for research) or thin ones (we have a deadline). No books for small children, please; some of us shave. The editors work best on savoury snacks.',
    afterwards: [
      'The report ran in a bottom corner, partly under the sweeping rota.',
      'Your evening was the lead story, with a crêpe-paper border.',
      'They brought out a special edition, and had to borrow the canteen’s wall.',
    ],
  },
  nightWatch: {
    name: 'The night watch',
    notice:
      'Our hut leaks and we’ve run out of tales. We’d like to sit and be told one: ghosts, or a case where you guess who did it. No kiddies’ books, we are grown men. And something to warm us up, with ginger or chilli in it.',
    afterwards: [
      'They left early to do their rounds. They have never been so keen.',
      'They went back to their hut with enough to talk about until dawn.',
      'None of them would leave. That night yours was the safest building in the valley.',
    ],
  },
  marketWomen: {
    name: 'The market women',
    notice:
      'We’ve closed our books and fancy discussing yours. No lectures, we’ll do the talking. About money, or the kind that shows you how. Nothing thick, we’re up at three. Savoury snacks, and we know what coconuts cost.',
    afterwards: [
      'They said they’d have a look round and come back later. You know what that means.',
      '“It’ll do,” said their leader. At the market, praise doesn’t come dearer.',
      'They haggled your closing time up and up, then threw in a bag of shallots.',
    ],
  },
  mosqueYouth: {
    name: 'The mosque youth group',
    notice:
      'After night prayers we’d like to sit in a ring and talk books over. Something that settles the heart, or about family. No ghosts: they’re meant to be chained up this month, but we walk home past the graves. We still have room for something sweet.',
    afterwards: [
      'They folded the mats and thanked you anyway. It is the month for practising patience.',
      'The talk went on in the mosque porch until the caretaker turned off the fan.',
      'Suddenly it was nearly time for the dawn meal. They ran home, and amazed their mothers by helping.',
    ],
  },
  homecomers: {
    name: 'The homecomers',
    notice:
      'In the city we never have time to meet a writer; perhaps at home we can. Books about family, or long journeys. No suspense, we had enough on the coast road. We’d forgotten how cold the valley gets, so something warming, please.',
    afterwards: [
      'They said that at least nobody here had asked when they were getting married.',
      'Halfway through, their city accents came off, and they went home without them.',
      'At the door, one asked quietly what it costs to rent in the valley these days.',
    ],
  },
  newTeachers: {
    name: 'The new teachers',
    notice:
      'We long for a discussion in which somebody answers. Let’s talk over a how-to book, on anything, we need them all; or a funny one. Nothing thick, the marking is knee-high. Our voices have gone, so something that warms the throat, please.',
    afterwards: [
      'They wrote in the guest book, in red, “A fair attempt. Can do better.”',
      'They left promising to lend each other books, and markers that still work.',
      'They stamped a star on your hand. The one who had meant to resign tore up her letter.',
    ],
  },
  grandparents: {
    name: 'The grandparents',
    notice:
      'We have told stories all our lives, and it is our turn to be told one. The old days, or something with songs in it. No suspense, on doctor’s orders. Sweet cakes. There is no need to trouble the doctor about that.',
    afterwards: [
      'They patted your cheek and said never mind, the Occupation was worse.',
      'They went home arm in arm, and not only because the road was dark.',
      'A walking stick was left in your shop. Its owner didn’t notice until he got home.',
    ],
  },
  scouts: {
    name: 'The scout patrol',
    notice:
      'Campfires are banned for the dry season, but we’re still owed the story. Animals, or so dangerous you hold your breath. No romance, yuck. Savoury provisions, please. We ate our noodles raw on the first day.',
    afterwards: [
      'They gave the scout clap, which is compulsory, and left no trace.',
      'They marched to camp with a new chant. Your shop is in it, though it doesn’t quite scan.',
      'Late into the night a torch blinked from the campsite, in Morse: M, O, R, E.',
    ],
  },
  secretWriters: {
    name: 'The secret writers',
    notice:
      'A friend of ours (not us) has a manuscript in a drawer, and would like to meet a proper author. The friend likes very long books, or ones that make you cry. No how-to guides, the friend has had advice. The friend shakes, so something warming.',
    afterwards: [
      'They left separately, and the folders under their jackets stayed there.',
      'That night a few windows stayed lit much longer than usual.',
      'One of them stood, read out a first page, and said, “I am the friend.”',
    ],
  },
  ojekDrivers: {
    name: 'The motorbike-taxi rank',
    notice:
      'Rain, no fares, and the football argument is stuck. We’d like to argue about books for a change. Thin ones we can finish between calls, or comic ones. Nothing for infants, those are our passengers. We’re soaked, so bring on the chilli or ginger.',
    afterwards: [
      'Their helmets never came off. “We all take a wrong turn,” said the eldest, kindly.',
      'There is a book at the rank now, hung in a plastic bag beside the chessboard.',
      'A fare turned up, and was told to sit down and give her opinion.',
    ],
  },
  choir: {
    name: 'The church choir',
    notice:
      'Christmas has left us barely on speaking terms. As a treat, we should like to meet an author. Books about music, or love (proposed by a tenor, looking at an alto). Nothing sad, it blocks the nose. And sweet cakes, please.',
    afterwards: [
      'Their thanks were polite and together, but a semitone flat.',
      'They hummed all the way home, and the tenor was allowed to carry the alto’s folder.',
      'They said good night outside in four parts. One by one, the neighbours’ windows opened.',
    ],
  },
  cooks: {
    name: 'The mosque’s cooks',
    notice:
      'Every afternoon we cook for the whole mosque and daren’t taste a thing. After prayers we’d like to meet someone who cooks up books: an author. About food, or gardens. No suspense, we get that from the gas bottle. Serve us something sweet.',
    afterwards: [
      '“It wanted something,” they agreed on the way home, and fell out over what.',
      'They went home glowing. It was their first event with somebody else’s washing-up.',
      'Before dawn there was a four-tier tiffin on your step, unsigned and still hot.',
    ],
  },
  cousins: {
    name: 'The cousins',
    notice:
      'We’re laid in rows on Grandma’s floor and nobody can sleep. Tell us a story! One with a puzzle to solve, or a really funny one. Nothing about money, our envelopes weren’t equal and it’s still sore. We’re sick of pineapple tarts, so savoury.',
    afterwards: [
      'They went home disputing whose idea it had been. As usual, the youngest was found guilty.',
      'On Grandma’s floor, the whispering stopped only at her third cough.',
      'Cousins who arrived unsure of each other’s names are now in tears at living in different towns.',
    ],
  },
};
