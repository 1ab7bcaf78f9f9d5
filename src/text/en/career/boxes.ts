import type { BoxText } from '../../id/career/boxes.ts';

export const boxText: BoxText = {
  hints: {
    sea: [
      'From the harbourmaster’s store. Still salty.',
      'Tied up with net cord, and there’s a barnacle on one corner.',
      'An old helmsman’s. Hold it to your ear and you can hear surf.',
    ],
    food: [
      'From a Padang restaurant. Every thumbprint is turmeric yellow.',
      'Kept above a stove for years. The whiff of fried shallots is a torment.',
      'Soy sauce on the lid, and a prawn cracker for a bookmark.',
    ],
    animals: [
      'From the vet’s waiting room. One corner has been chewed.',
      'All fur and claw marks. The sitting tenant was removed with difficulty.',
      'Left by a zookeeper who knew the birthday of every tapir.',
    ],
    ghosts: [
      'From the empty house by the graveyard. It wasn’t standing there a minute ago.',
      'Smells of incense, and stays cold after a whole day in the sun.',
      'Dropped off in person by the owner, who died last year.',
    ],
    love: [
      'Two sets of initials on the lid, with an arrow through them.',
      'A matchmaker’s, sold when she retired at her hundredth couple.',
      'Done up in pink ribbon, with a lipstick print beside the address.',
    ],
    family: [
      'Marked “Big Sis’s”, crossed out, “Mine”, crossed out, “SHARE. Mum.”',
      'From a house with four generations and one bathroom.',
      'Eleven cousins had to be consulted before this could be sold.',
    ],
    money: [
      'From the credit union. Even the cardboard was listed as an asset.',
      'A wholesaler’s. The lid is covered in workings of profit and loss.',
      'The seller haggled for three hours and wanted a receipt in duplicate.',
    ],
    history: [
      'Lined with a newspaper that is worried about the Governor-General.',
      'From the museum’s back room. The dust alone deserves a glass case.',
      'From a teacher who could date every dynasty but never knew what day it was.',
    ],
    travel: [
      'Plastered with luggage labels from Sabang to Merauke.',
      'Left on a night bus. It has been to Medan and back three times.',
      'Shed by a backpacker who stopped just long enough to have his boots resoled.',
    ],
    plants: [
      'A green shoot is coming out of the hand hole.',
      'Out of a potting shed. Smells of damp soil and compost.',
      'The seller says to water it twice a day. Force of habit.',
    ],
    music: [
      'Tied with a guitar string. Pluck it and you get a decent A.',
      'From a band that broke up. The lid is dented from years as a drum.',
      'The label has five lines and a treble clef. The porter can’t stop humming.',
    ],
    mystery: [
      'A retired detective’s. It has been dusted for prints.',
      'The label is in code, and a magnifying glass hangs from the string.',
      'Found in a room locked from the inside. There are three suspects.',
    ],
    funny: [
      'The junk man peeked at one page and is still wheezing.',
      'A stage clown’s. All six sides say “This way up”.',
      'Sprayed with coffee. They say the owner fell off her chair, hooting.',
    ],
    sad: [
      'Comes with a dozen handkerchiefs, all used.',
      'The pages are puckered with drips, and that roof never leaked.',
      'The seller’s eyes are red. Something got in them, he says, around chapter two.',
    ],
    tense: [
      'The edges have been gripped out of shape. The owner has no nails left.',
      'Confiscated from a patient by his heart doctor.',
      'Said to have been read on the edge of a seat. The seat is worn to a sliver.',
    ],
    calm: [
      'From a porch with a hammock. Smells of jasmine tea and late afternoon.',
      'The porter leaned on it for a moment and woke at four, much refreshed.',
      'A monk’s. People standing near it find their shoulders coming down.',
    ],
    howTo: [
      'Directions for opening are on the lid, steps 1 to 7.',
      'From an evening class. Much underlined, with “tried this” in the margins.',
      'Bu Tini never once called a man in. She looked it up in here and did it herself.',
    ],
    short: [
      'Plenty inside, yet you can lift it with one finger.',
      'A crossing keeper’s. He finished one every time the gates came down.',
      'The box is a formality. Any of these would slide under a door.',
    ],
    long: [
      'Takes two to lift, and there are only a few in it.',
      'One of these has propped up a lorry. The bookmark is at chapter 90, early on.',
      'The owner began with a full head of hair and finished bald.',
    ],
    children: [
      'Crayoned all over, up to about knee height.',
      'From the nursery school. Sticky, and contains one very small sock.',
      'It has previously been a rocket, a palace and somewhere to sulk.',
    ],
  },
  finds: {
    eidEnvelope: {
      name: 'Holiday gift envelope',
      detail: '“Mum will look after it for you.” And so she did, for twenty years, at page 88.',
    },
    secretFund: {
      name: 'Dad’s secret fund',
      detail: 'Hidden in a book that nobody in the house would ever open. He was right, himself included.',
    },
    rubbingCoin: {
      name: 'Back-rubbing coin',
      detail: 'Worn smooth and smelling of balm. It has cured a whole street of colds, and is still legal tender.',
    },
    lateFine: {
      name: 'A fine, counted out',
      detail: 'Exact change, with a note: “Sorry it’s late, Ana.” The sum has been crossed out and raised four times.',
    },
    foldedHeron: {
      name: 'Banknote heron',
      detail: 'Folded for somebody’s wedding. You apologise to it before you iron out the neck.',
    },
    misprintedStamp: {
      name: 'Misprinted stamp',
      detail: 'The Komodo dragon is upside down. A collector pays you for it with his head on one side.',
    },
    bottleDeposit: {
      name: 'Lemonade bottle chit',
      detail: '“Six bottles, deposit refundable.” The stallholder’s grandson sighs, and honours it.',
    },
    readersReward: {
      name: 'The author’s reward',
      detail: 'Tucked in the last chapter: “If you have got this far, have a coffee on me.” Nobody had.',
    },
    cinemaTickets: {
      name: 'Cinema stubs',
      detail: 'Seats F7 and F9. Stuck behind them, the next week’s pair: F7 and F8.',
    },
    absenceNote: {
      name: 'A note for the teacher',
      detail: '“Nur is absent today with three chapters to go.” Below, in red ink: “Excused. I want it next.”',
    },
    shoppingList: {
      name: 'Shopping list',
      detail: 'Rice, oil, soap, say sorry to Yanti, shrimp paste. Everything is ticked.',
    },
    pressedJasmine: {
      name: 'Pressed jasmine',
      detail: 'From a bride’s hair, 1974. Forty-nine more follow it, each with its year in pencil.',
    },
    marginQuarrel: {
      name: 'A quarrel in two inks',
      detail: 'Blue and black disagree about the hero, down both sides of a slip. Last line: “Saturday, four o’clock?”',
    },
    milkTooth: {
      name: 'Milk tooth, wrapped',
      detail: '“Supposed to throw it on the roof but we have been through a lot.”',
    },
    studioPhoto: {
      name: 'A spoiled portrait',
      detail:
        'Everyone blinked but the baby. Who knows where the good one went; this is the one worn soft with looking.',
    },
    falseSpoiler: {
      name: 'A false spoiler',
      detail: '“The gardener did it.” You check every page. There is no gardener.',
    },
    reportCard: {
      name: 'School report',
      detail: 'Arithmetic poor, Games poor. “Reads under the desk. I have been careful not to notice.”',
    },
    resignation: {
      name: 'Letter of resignation',
      detail:
        'Scorching, beautifully typed, undated. The folds are nearly through. Rereading it seems to have been enough.',
    },
    treasureMap: {
      name: 'Treasure map',
      detail: 'Seven steps from the washing line, then left at the chicken. The chicken may since have moved.',
    },
    telegram: {
      name: 'A telegram',
      detail: '“GIRL STOP BOTH WELL STOP REGRET HAS YOUR NOSE STOP”',
    },
    babyNames: {
      name: 'List of baby names',
      detail: 'Thirty of them, all struck out. The one with a ring round it is in the book itself, on page 12.',
    },
    cribSheet: {
      name: 'A tiny crib sheet',
      detail: 'Copied with such care that its maker learned the lot, and forgot to take it to the exam.',
    },
    signaturePractice: {
      name: 'Signature practice',
      detail: '“Sumiati”, forty times, steadier as it goes. Underneath: “Age 67. No more thumbprints.”',
    },
    flatMosquito: {
      name: 'A flat mosquito',
      detail: 'Ringed in pencil, with the date, the time and one word: “Finally.”',
    },
    ferryTicket: {
      name: 'Unused ferry ticket',
      detail: 'One way, never punched. On the back, in someone else’s writing: “Stay.”',
    },
    lunchNote: {
      name: 'Lunchbox note',
      detail: '“Eat the greens. I know about the flowerpot. Dad.” Somebody had it laminated, years later.',
    },
    newEnding: {
      name: 'A replacement ending',
      detail: 'Stuck over the last page with a grain of rice, in crayon: “Then the dog got better.”',
    },
    kiteScrap: {
      name: 'Scrap of a kite',
      detail: '“If found, return to Asep.” Below that are six more names, from six villages, each farther downwind.',
    },
    dietPlan: {
      name: 'A diet plan',
      detail: 'Monday: papaya. Tuesday: papaya. Wednesday is illegible under the peanut sauce.',
    },
    weddingSpeech: {
      name: 'Father’s wedding speech',
      detail: 'Four pages, all crossed out but one line: “She is scared of thunder. Please sit with her.”',
    },
  },
};
