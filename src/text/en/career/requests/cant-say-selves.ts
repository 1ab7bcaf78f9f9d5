import type { CantSayId } from '../../../../sim/career/content/requests/cant-say.ts';
import type { TranslatedCantSay } from '../../../id/career/requests/cant-say.ts';

/** Readers who have come on their own account. */
export const cantSaySelves = {
  vagueTelly: {
    ask: 'With the telly broken, I don’t know what to do with myself at four o’clock. Find me a stand-in, dear. I’m no reader; I’ve clean forgotten my last book.',
    questions: [
      {
        question: 'What’s usually on at four?',
        answer:
          'That dog who’s a detective! I guess the thief along with him. If it’s an episode with no animals, I go and cook.',
      },
      {
        question: 'What was your last book about?',
        answer: 'I told you, I forget. It was green. Or that was my marriage certificate.',
      },
      {
        question: 'What’s wrong with the set?',
        answer: 'There’s sound, but the picture’s all ants. I gave it two days.',
      },
    ],
    thanks: 'A creature and a culprit. And no adverts.',
    note: 'The telly’s mended, but I’ve told it to wait. I know who did it and I want to see their face.',
    miss: 'I wanted one like my four o’clock programme: animals, and a mystery to solve.',
  },
  vagueWindow: {
    ask: 'It should feel like what I see from my window every evening. I don’t know what that kind is called. My friends have made plenty of suggestions, all wrong.',
    questions: [
      { question: 'What did your friends suggest?', answer: 'All sorts, a whole boxful. I iron on it.' },
      {
        question: 'Whereabouts are you lodging?',
        answer: 'Kenari Lane, upstairs. The tap only dribbles, but I wouldn’t move.',
      },
      {
        question: 'What goes on out there?',
        answer: 'The old couple opposite sit holding hands. No talk, nothing happens. Still in love, and so peaceful.',
      },
    ],
    thanks: 'Yes, that. So it comes as a book.',
    note: 'I read it at the window. The old lady saw me and waved with both their hands, so as not to let go.',
    miss: 'I meant a peaceful love story, like the old couple across the lane.',
  },
  vagueOldJob: {
    ask: 'In all my working life I never yawned once. I’d like to be that man again, for an hour or two. These days I mind my grandson, and he’s mostly asleep.',
    questions: [
      {
        question: 'What line were you in?',
        answer: 'Currency dealing! Billions could vanish while I sneezed. Cold sweat daily. Oh, I miss it.',
      },
      {
        question: 'How old is your grandson?',
        answer: 'Two. A good boy. No surprises in him, sadly. The book’s for me, mind.',
      },
      { question: 'How do you fill the day?', answer: 'At nine I air the pillows. At eleven I turn them over.' },
    ],
    thanks: 'The money could go at any moment? Ah, that’s refreshing.',
    note: 'Clammy palms, for the first time since I retired. My wife says I look ashen and ten years younger.',
    miss: 'I miss my old job. It has to be about money, and it has to be gripping.',
  },
  vagueComplaint: {
    ask: 'I threw my last book at the wall and I’m still cross. Find me its opposite. I have no particular taste and no favourite author.',
    questions: [
      {
        question: 'What had the poor thing done to you?',
        answer: 'Named the culprit on page 30 and stopped at 40! I want to be kept guessing for weeks.',
      },
      { question: 'Where will you be reading it?', answer: 'In the cane chair. I’ve moved it further from the wall.' },
      {
        question: 'Is there no author you like?',
        answer: 'I never look at their names. If I knew them, I’d go round.',
      },
    ],
    thanks: 'There. Too heavy to throw, and the answer’s a long way off.',
    note: 'Two days in and I know nothing. I suspect everybody. The wall is safe.',
    miss: 'I want a long mystery, one that doesn’t give up its answer quickly.',
  },
  vagueRaffle: {
    ask: 'I’m not a reader and it’s not a present. It’s all because of Sunday’s charity walk. My ticket came up, and now the thing stands in the corner, looking at me.',
    questions: [
      { question: 'How far was the walk?', answer: 'Five kilometres. I did two and got a lift. Hence the guilt.' },
      {
        question: 'And what was it that you won?',
        answer:
          'Instruments, a whole set! I don’t know one note from another. Somebody must teach me music, from step one.',
      },
      { question: 'What did you like at school?', answer: 'Break. But I can follow if it’s explained slowly.' },
    ],
    thanks: 'It says how. Hard on the neighbours, but I’ll take it.',
    note: 'I can produce three notes, two of them on purpose. The man who won the fan has offered to swap. I said no.',
    miss: 'I won some instruments and can’t play. I need a how-to book about music.',
  },
  vagueDream: {
    ask: 'I’ve had the same dream three nights running, and the alarm always cuts it off at the best bit. I want a book to carry on from there. Thick or thin, I don’t mind.',
    questions: [
      {
        question: 'Would you rather thick or thin?',
        answer: 'I truly don’t mind. The dream itself can’t be over four minutes.',
      },
      {
        question: 'What time do you get up?',
        answer: 'Half past four; it’s a long way to work. I tried again on the bus, but got a different dream.',
      },
      {
        question: 'Where had you got to when it rang?',
        answer:
          'In a kitchen, the food not ready, one minute left, everyone screaming! My heart was going like mad. Wonderful.',
      },
    ],
    thanks: 'Pans and panic! This is the next episode.',
    note: 'At last I know how it ends. Last night I had the dream again, but there was only the washing-up left.',
    miss: 'My dream was about food, and terribly tense. The book has to be both.',
  },
  vaguePocket: {
    ask: 'Just looking. I’d usually be on my walk now, but there’s no point any more. Sorry if my pocket jingles. I haven’t had the heart to empty it.',
    questions: [
      {
        question: 'Where did you use to walk?',
        answer: 'Round the field, stopping at every post. It takes no time at all now.',
      },
      {
        question: 'What have you got in there?',
        answer:
          'Bolong’s collar. Fourteen years. I’d like to read about someone else who lost an animal, and have a proper cry.',
      },
      { question: 'Which shelf were you looking at?', answer: 'Which was it, now. I seem to have been just standing.' },
    ],
    thanks: 'This one will understand. Thank you.',
    note: 'I cried until I’d finished. The collar hangs by the door now. Today I took the walk again, and still stopped at every post.',
    miss: 'My dog has died. I’m looking for a sad book about an animal, for a grown-up.',
  },
  vagueAttic: {
    ask: 'I’ve spent three days clearing the attic. Out it all went without a backward look, except one trunk. Since I opened that I’ve wanted to read something, I don’t know what.',
    questions: [
      {
        question: 'What will you do with the attic?',
        answer: 'Let it, was the plan. But I keep sitting up there myself.',
      },
      {
        question: 'What did you throw away?',
        answer: 'Eleven flasks with no lids. I found the lids after the rag-and-bone man had gone.',
      },
      {
        question: 'What was in the one you kept?',
        answer:
          'Grandpa’s violin, and song sheets from the war. Now I want to know about music in the old days, and who made it.',
      },
    ],
    thanks: 'Songs, from back then. Yes, that’s what I heard in the trunk.',
    note: 'I read it in the attic, next to Grandpa’s violin. It has two strings left. On Saturday I’m taking it to get its voice back.',
    miss: 'There was an old violin in that trunk. I want a grown-up book about music in the past.',
  },
  vagueUncle: {
    ask: 'It’s for me, but I haven’t a favourite kind. At college everything I read sent me to sleep. The only person I can listen to for hours is Uncle Saleh.',
    questions: [
      {
        question: 'What does he talk about?',
        answer:
          'His years driving long-distance coaches. A fresh disaster in every town, and we laugh till we beg him to stop.',
      },
      { question: 'When do you do your reading?', answer: 'Before sleep, in theory. Before page two, in practice.' },
      {
        question: 'What did you read at college?',
        answer: 'Photocopies. I graduated without knowing that the real books were in colour.',
      },
    ],
    thanks: 'Always on the move and always ridiculous. Like Uncle, but portable.',
    note: 'Never yawned once. I lent it to Uncle Saleh, and last night he told us the whole thing as his own experience.',
    miss: 'I want one like my uncle’s stories: a funny journey, for a grown-up.',
  },
  vagueMuseum: {
    ask: 'I went on my son’s school trip as a helper. Dull all day, but for one room. I stayed in there so long that the coach left. Now I want the book of it.',
    questions: [
      {
        question: 'What year is your son in?',
        answer: 'Year six. It was he who reported a helper missing. It’s not for him.',
      },
      { question: 'How did you get home?', answer: 'On another school’s coach. I was counted and given a bun.' },
      {
        question: 'What did they have on show in there?',
        answer: 'A kitchen, centuries old! Hearths, jars, bills of fare. I want to know what people ate back then.',
      },
    ],
    thanks: 'Cooking, and old. And no coach waiting this time.',
    note: 'I now explain the origins of supper at every meal. My son has asked whether there will be a worksheet.',
    miss: 'I fell for an old kitchen in a museum. I want food, in the old days.',
  },
  vagueDriver: {
    ask: 'Ever since last week I’ve wanted to know if it’s happened to anyone else. That’s why I’m here, though I never read. At home I only sleep.',
    questions: [
      { question: 'What books have you got at home?', answer: 'The service manual. Haven’t finished it.' },
      {
        question: 'What happened to you?',
        answer:
          'Someone rode in my lorry from Jambi to Lampung and never showed in the mirror. Has anyone else made a long trip with a ghost?',
      },
      { question: 'Are you sleeping all right?', answer: 'Like a log. I just leave the light on now. The lights.' },
    ],
    thanks: 'So others have picked one up on the way. It’s not just me.',
    note: 'Next to the book’s, my passenger had manners. I keep the seat clear and dusted now. Haven’t had a puncture since.',
    miss: 'I’m after a long journey with a ghost in it, like mine.',
  },
  vagueHomesick: {
    ask: 'Every night I look at one photograph in my purse, and then I want something to read. I can’t think why. Since I moved here I’ve had a good job, and an outing every Sunday.',
    questions: [
      {
        question: 'Would you show me the picture?',
        answer:
          'Dad, Mum and the little ones, on our boat, with sea all behind. Those are the two things you haven’t got here. Not a child’s book, though.',
      },
      {
        question: 'Have you seen much of the area?',
        answer: 'The hill, and the other hill. You do have a lot of hills.',
      },
      { question: 'What’s the job?', answer: 'A pharmacy warehouse. Nice people. It isn’t that.' },
    ],
    thanks: 'A family, and salt water. Don’t look at my face.',
    note: 'I rang home and had them hold the phone down by the water. Mum grumbled about the cost, and held it there half an hour.',
    miss: 'I’m homesick. I want a grown-up book about family and the sea.',
  },
  vagueSawmill: {
    ask: 'I just want to know more. If I say what about, you’ll think me odd. The neighbours won’t listen, not since the man I hired ran off without his saw.',
    questions: [
      {
        question: 'What do the neighbours say?',
        answer: 'That I should get out more. Yet they walk very fast past my house.',
      },
      {
        question: 'What do you read as a rule?',
        answer: 'Whatever the tempeh comes wrapped in. One seldom gets the ending.',
      },
      {
        question: 'What made him leave in such a hurry?',
        answer:
          'My sapodilla cleared its throat. It has a spirit. I want to read about ghosts and growing things; a child’s book would do.',
      },
    ],
    thanks: 'There: something growing and something haunting. I’m not odd.',
    note: 'The tree is staying. I say “excuse me” when I water it. This morning three ripe fruit were lined up on the step.',
    miss: 'My tree is haunted. I want a book with both ghosts and plants in it.',
  },
  vagueLostBook: {
    ask: 'My book went in the flood. I truly don’t recall the title or the story. All I remember is how it felt to read it. That is what I’d like to buy again.',
    questions: [
      {
        question: 'And how did it feel?',
        answer:
          'Like the veranda in late afternoon, utterly at peace. And it never ran out: a year in, I wasn’t halfway.',
      },
      { question: 'Who was in it?', answer: 'There was a person, I believe. Possibly two.' },
      {
        question: 'How high did the water come?',
        answer: 'To the waist. The hens were all fine, as they didn’t go back for their spectacles.',
      },
    ],
    thanks: 'The same weight and the same hush. This may even be it.',
    note: 'Whether it’s the same book I can’t say, and I’m in no hurry to find out. It lives on the top shelf.',
    miss: 'What I lost was a very long, very peaceful book for a grown man.',
  },
  vagueWill: {
    ask: 'My uncle has died, at 96, and we’re all at peace with it. My cousins got the land. My share came yesterday by pickup, and I haven’t sat down since.',
    questions: [
      {
        question: 'And what was your share?',
        answer:
          'His livestock! Some of it swims and some of it stings. I teach maths. Show me how to keep animals, any kind to start with.',
      },
      { question: 'What was your uncle like?', answer: 'Fond of a joke. I’m only now finding out how fond.' },
      { question: 'Was there much land?', answer: 'Five acres, and it stays where it’s put. Lucky them.' },
    ],
    thanks: 'Instructions! At least one species will pull through.',
    note: 'I’ve done as it says and everything is alive, myself included. I take the register every morning. They’re better behaved than 8B.',
    miss: 'I’ve inherited livestock. I need a guide to keeping animals.',
  },
} satisfies Partial<Record<CantSayId, TranslatedCantSay>>;
