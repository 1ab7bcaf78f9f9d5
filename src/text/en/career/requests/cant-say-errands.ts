import type { CantSayId } from '../../../../sim/career/content/requests/cant-say.ts';
import type { TranslatedCantSay } from '../../../id/career/requests/cant-say.ts';

/** Readers sent by someone else, or shopping for them. */
export const cantSayErrands = {
  vaguePalm: {
    ask: 'My wife sent me for a book. Which book, I forget. She knew I’d forget, so she wrote it all on the palm of my hand.',
    questions: [
      { question: 'What do you like to read?', answer: 'Scoreboards. But it isn’t for me, I’m sure of that much.' },
      {
        question: 'May I see your hand?',
        answer: 'Oh yes! “For the little one, aged four. With singing in.” Then “onions”, but that’s another shop.',
      },
      { question: 'How did she sound when she asked?', answer: 'She sighed. We’ve been married twelve years.' },
    ],
    thanks: 'It matches my hand. I can wash now.',
    note: 'The little one hasn’t stopped singing. My wife praised me in front of her mother. Forgot the onions.',
    miss: 'Here it is on my hand: a book for a small child, with music in it.',
  },
  vagueParents: {
    ask: 'A present for Mum and Dad. They don’t share a hobby, or even a favourite dish. There’s just one story they tell in unison: how it all began.',
    questions: [
      { question: 'What’s your father’s hobby?', answer: 'Sleeping. Mum’s is waking him.' },
      {
        question: 'What’s the occasion?',
        answer: 'Thirty years under one roof. We children are as surprised as anyone.',
      },
      {
        question: 'How did the two of them meet?',
        answer:
          'Fell in love at sea, when the engine died. Give them waves and a romance and they stop arguing at once.',
      },
    ],
    thanks: 'Salt water and sweethearts. That’s them all over.',
    note: 'They read it together, saying, “We were worse.” Then Dad confessed that there had been nothing wrong with the engine.',
    miss: 'They fell in love at sea. So I’m after a love story with the sea in it.',
  },
  vagueAdvice: {
    ask: 'I’ve just graduated, with no hobbies and no plans. But last night my uncle sent for me and talked for two hours. Afterwards I felt I should buy a book.',
    questions: [
      { question: 'What did you study?', answer: 'Whatever my friend put down. He changed course in the second term.' },
      {
        question: 'What took him two whole hours to say?',
        answer:
          'That it’s time I left home and earned my keep. So I want to know what it’s like: going far away, chasing a living.',
      },
      {
        question: 'What do you do with your time?',
        answer: 'Sit in the coffee shop. My chair has a dent. That came up last night too.',
      },
    ],
    thanks: 'A long road, with money in it. Uncle will nod.',
    note: 'Uncle saw the book and fetched his own old bag down from the wardrobe. There was a ticket from 1989 in the pocket.',
    miss: 'I’m being sent out into the world. I need a book about travelling far and earning money.',
  },
  vagueForfeit: {
    name: 'Fadel, grade 9',
    ask: 'I don’t actually want a book. We lost at five-a-side and the winners got to set the forfeit. They went into a lot of detail.',
    questions: [
      {
        question: 'What are the terms?',
        answer:
          'Read a ghost story right through, alone in the school storeroom. No baby books. So the thinnest you’ve got, please.',
      },
      { question: 'What was the score?', answer: 'Eleven–two. The two were their own goals.' },
      { question: 'What would you choose yourself?', answer: 'To have won. But my taste doesn’t come into it.' },
    ],
    thanks: 'It’s got a ghost and it’s only this big. Counts, and I’m home early.',
    note: 'Finished it in the storeroom. On my way out I thanked the caretaker for keeping me company. They say he was off that day.',
    miss: 'The forfeit is a ghost story, not a little kids’ one. And I want it thin.',
  },
  vagueGame: {
    ask: 'For my sister. She’s thirty and still makes me play a game she invented when we were small. Otherwise she’s a blank: her job’s no clue, and last year’s present flopped.',
    questions: [
      {
        question: 'Where does your sister work?',
        answer: 'In an office. What sort, the family has never managed to grasp.',
      },
      {
        question: 'How does this game of hers go, exactly?',
        answer:
          'You open the atlas and track a missing person from town to town by clues. There must be a puzzle, and you must keep moving.',
      },
      {
        question: 'What did you give her last year?',
        answer: 'A towel. She said, “Oh, a towel.” For her, that’s gushing.',
      },
    ],
    thanks: 'On the move and on the trail. She may say more than “oh”.',
    note: 'She rang at one in the morning: “Get the atlas.” We played till dawn. I was found in Ternate.',
    miss: 'My sister likes solving a mystery while on a journey. The book needs both.',
  },
  vagueQuestion: {
    name: 'Lintang’s dad',
    ask: 'Last night somebody asked me something and I said, “Tomorrow.” Well, it’s tomorrow. I haven’t slept and I still don’t know.',
    questions: [
      {
        question: 'Have you tried the internet?',
        answer: 'Yes. Suddenly it was three, and I was watching a man clean a carpet.',
      },
      {
        question: 'Who asked, and what was the question?',
        answer: 'My daughter, who’s five: “Before you, and before Grandad, what did people do?” She wants pictures.',
      },
      { question: 'What do you usually read?', answer: 'The instructions, once it’s broken. But this isn’t for me.' },
    ],
    thanks: 'Long ago, in words her size. I can go home.',
    note: 'Lintang was entirely satisfied. Then, as the light went out: “And before that?” See you tomorrow.',
    miss: 'My little girl asked about long ago. I need history for a small child.',
  },
  vaguePrescription: {
    ask: 'I’ve come from the clinic. The tests were all fine, so no pills. The doctor wrote something on the pad instead, and the chemist sent me here.',
    questions: [
      {
        question: 'May I see what she wrote?',
        answer:
          'Here: “Learn to do something, following instructions. Choose something slow and soothing. Once daily.”',
      },
      { question: 'How were the test results?', answer: 'Fine, I just said! Sorry. That, you see, is the complaint.' },
      {
        question: 'Were you kept waiting long?',
        answer: 'Two hours. I rearranged the chairs and spoke to three people about their conduct.',
      },
    ],
    thanks: 'There are steps, and not one says “urgent”.',
    note: 'Step one took me a whole afternoon. The phone rang and I let it. The office thought I’d been kidnapped.',
    miss: 'The prescription is for a soothing how-to book. Adult dose.',
  },
  vaguePosting: {
    ask: 'Any title, any subject. I just want to be ready. I start a new posting on Thursday, and the man I’m replacing left one piece of advice about reading.',
    questions: [
      { question: 'What subjects do you like?', answer: 'It all goes in. I once finished a calendar.' },
      {
        question: 'Are you packed for Thursday?',
        answer: 'Yes. Mum put in some sago, then took out my clothes to make room for more.',
      },
      {
        question: 'What advice did the last man leave you?',
        answer:
          '“It’s three months up that mast and you mustn’t nod off. Take one book, very thick, that keeps your heart pounding.”',
      },
    ],
    thanks: 'Thick, and trouble all the way. I shan’t blink.',
    note: 'By radio, from the mast: haven’t dozed once. A coconut fell earlier and I reported it to headquarters. Over.',
    miss: 'I have to stay awake for months. I need a long book, and a gripping one.',
  },
  vagueCouple: {
    name: 'Bu Wiwik and Bu Sri',
    ask: 'Our book club is down to two, me and Bu Sri. The venue and the cake are settled. That leaves the book, and we’ve been fighting about it since August.',
    questions: [
      { question: 'Whose house do you meet at?', answer: 'My house, her cake. That was the July agreement.' },
      { question: 'Where did the other members go?', answer: 'To aerobics. They say there’s less shouting.' },
      {
        question: 'What does each of you want?',
        answer: 'I want a case to solve. She only wants to laugh. As if any book did both.',
      },
    ],
    thanks: 'A case and a giggle. Whatever shall we fight about?',
    note: 'Bu Sri solved it and I laughed loudest. We have agreed not to discuss this. One of the aerobics people has asked to come back.',
    miss: 'I want a mystery and Bu Sri wants a comedy. It must be both, and not for children.',
  },
  vagueSignboard: {
    name: 'Mahyudin, village head',
    ask: 'I’m to speak at an opening. I know how to give a speech, and it’s always the same audience. What I know nothing about is the thing being opened.',
    questions: [
      {
        question: 'What are you opening?',
        answer:
          'A plantation two centuries old. I must find out what people grew in the old days, and the story of it.',
      },
      {
        question: 'Who will be there?',
        answer: 'The district head, the ladies’ committee, and Pak Dul, who attends anything with a snack box.',
      },
      { question: 'How long must you speak?', answer: 'Five minutes. With the “distinguished guests”, forty.' },
    ],
    thanks: 'Things growing, and dates. I shall sound well informed.',
    note: 'For the first time, a speech of mine had something in it. Pak Dul put off opening his box.',
    miss: 'I’m opening an old plantation. I need a book about plants in the past.',
  },
  vagueVoiceNote: {
    ask: 'It’s for my sister. I don’t know her taste, we seldom meet. She’s explained in a voice message, but it’s eleven minutes, so I haven’t opened it.',
    questions: [
      { question: 'What’s your sister like?', answer: 'Long. Winded, I mean. She’s thirty-four.' },
      {
        question: 'Shall we play the last bit?',
        answer: '“…so basically a family as hopeless as ours, and it’s got to be hilarious. Wait, is this recording?”',
      },
      {
        question: 'When did you last see each other?',
        answer: 'At Lebaran. She started telling me something, and I had to leave before the end.',
      },
    ],
    thanks: 'All related and all ridiculous. That’s us.',
    note: 'She replied with a fourteen-minute message, mostly laughing. I listened to the end. Twice.',
    miss: 'My sister says: about a family, and funny. And she’s a grown woman.',
  },
  vagueDrawing: {
    name: 'Uncle Ridho',
    ask: 'A present for someone important. She won’t say what she wants, and I daren’t ask her mother. She just handed me this drawing, folded in eight.',
    questions: [
      {
        question: 'When do you hand it over?',
        answer: 'Saturday at three. The invitation says not to be late, and has a thumbprint.',
      },
      { question: 'Why so afraid of her mother?', answer: 'She’s my big sister. Last year I gave a drum.' },
      {
        question: 'Shall we unfold it?',
        answer: 'Crayon. That’s her, aged four, in a chef’s hat. Doughnut, satay, another doughnut. Oh. It’s all food.',
      },
    ],
    thanks: 'Her age, and it makes you hungry. As per the drawing.',
    note: 'Present accepted, read and slightly licked. I’ve had a new drawing: me, with a doughnut for a head. I’m told it’s the highest rank.',
    miss: 'My niece is little and thinks only of eating. I need a small child’s book about food.',
  },
  vagueAudition: {
    ask: 'I’ve never been through what my character has, so I need material. Quickly, please. We open soon, and the director never explains anything.',
    questions: [
      {
        question: 'What does the director say?',
        answer: 'Only “Again.” Forty times. Once he said “Hm,” and we had a party.',
      },
      {
        question: 'What sort of part have you been given?',
        answer:
          'Someone ground down by money: debts, pawn tickets, endless work. The audience must weep, so I’d better go first.',
      },
      { question: 'When and where is the show?', answer: 'Next month, in the district hall, badminton permitting.' },
    ],
    thanks: 'Money can be this sad? Oh. Right, hold on to that.',
    note: 'At rehearsal I just counted coins, no lines. The director was silent for a long time, then lent me fifty thousand.',
    miss: 'My character suffers over money. I need a book about money that makes you cry.',
  },
  vagueName: {
    name: 'Ikbal, grade 8',
    ask: 'It’s for school. Never mind which lesson, and it can be any length. We drew topics out of a tin, and when I read mine the whole class went “Ooooh.”',
    questions: [
      { question: 'When is it due?', answer: 'Tomorrow. It was set a month ago, but let’s not go into that.' },
      { question: 'What did your best friend get?', answer: '“Tempeh.” He only has to go home and ask his mum.' },
      {
        question: 'What was written on your slip?',
        answer:
          '“Life on our seas before the twentieth century.” So it’s got to be sea, and olden days. And not a baby book.',
      },
    ],
    thanks: 'Sea, and ancient. I’m saved.',
    note: 'I only meant to copy a page. I kept reading and handed it in late. Miss made me tell the class about it, and forgot to be cross.',
    miss: 'My topic is the sea in the old days. The book needs both.',
  },
  vagueExtraPlate: {
    name: 'Aurel’s mum',
    ask: 'It’s hard to explain. Nothing’s wrong at home; everyone’s well and eating. It’s just that for a month now I’ve been told to lay one extra plate.',
    questions: [
      {
        question: 'What do you usually cook?',
        answer: 'Clear soup, omelette. That plate never gets finished, so my husband has it.',
      },
      {
        question: 'Who is the extra place for?',
        answer:
          'My daughter’s friend. She is four; the friend, she says, is a ghost. They’d like a story with one of his own sort in it.',
      },
      {
        question: 'What do you like reading yourself?',
        answer: 'Saucepan catalogues. But I don’t get a vote on this one.',
      },
    ],
    thanks: 'Right for her age, and his side is represented. That’s fair.',
    note: 'I read it to both of them. Aurel says he enjoyed it, though some of it isn’t accurate. I didn’t ask which part.',
    miss: 'I need a book for a small child, with a ghost in it.',
  },
} satisfies Partial<Record<CantSayId, TranslatedCantSay>>;
