import type * as id from '../../../id/career/year/weeks.ts';
import type { Words } from '../../../words.ts';

export const weekText: Words<typeof id.weekText> = {
  school: {
    name: 'Back to school',
    about:
      'After the bell, parents pay anything for kids’ books, guides and desk lamps. A novel for themselves? When the uniforms are paid off.',
    coming:
      'The tailor works late. Mothers are starting on the children’s book list, and crossing novels off their own.',
    festival: {
      name: 'First day of school',
      story:
        'Every uniform is too big, so as to last until Year Three. The new pupils have stopped crying. Their mothers, lined up at the windows, have not.',
    },
  },
  independence: {
    name: '17 August',
    about:
      'People want novels of patriots and sailors, and the games committee lives on bread. Money for business and gadgets has gone on red and white paint.',
    coming: 'The flag sellers are in from Garut. At the watch post, novels of the revolution are changing hands.',
    festival: {
      name: 'Independence Day',
      story:
        'In the morning the flag rises over the old pithead, and the whole market stands still. By noon the mayor has lost the sack race to the man who sweeps his office. Merdeka!',
    },
  },
  holidays: {
    name: 'Dry-season break',
    about:
      'Clear skies, and children bored by breakfast. They want funny books that go a long way. Nobody looks at business books: the boss is on leave too.',
    coming:
      'The teak is dropping its leaves. Office workers book time off, then remember the children will need occupying.',
    festival: {
      name: 'The night fair',
      story:
        'The wall of death roars, and the roundabout runs on young men. The big wheel has stuck again, but nobody at the top minds: from there you can see every lamp in the valley.',
    },
  },
  language: {
    name: 'Language Month',
    about:
      'Book reviews have been set, and after school there’s a run on novels: the fatter and more lovesick, the better. Screens count as cheating.',
    coming: 'The language teachers have been seen smiling. Older pupils know what that means: novels to read.',
    festival: {
      name: 'Youth Pledge Day',
      story:
        'Pupils line up in the borrowed finery of every island. One land, one people, one language: they recite it in a dozen accents, and all reach the last word together.',
    },
  },
  rains: {
    name: 'The rains',
    about:
      'People shop early, then curl up with warm bread and a novel of ghosts or detectives. Children are kept indoors, and their books stay on the shelf.',
    coming:
      'The frogs are rehearsing. Children will be kept in, and adults’ thoughts are turning to bread and horrors.',
    festival: {
      name: 'Flying-termite night',
      story:
        'The first termites take wing, and the town comes out with them. A basin of water goes under every lamp, the geckos eat until they can’t climb, and tomorrow there will be fritters.',
    },
  },
  yearEnd: {
    name: 'Year’s end',
    about:
      'Carols, bonuses, and everyone resolved to be rich next year. Business books and gift gadgets fly. Novels? They haven’t finished last year’s.',
    coming:
      'The church choir practises daily. Clerks are counting their bonuses and planning businesses on old receipts.',
    festival: {
      name: 'New Year’s Eve',
      story:
        'Corn roasts in every yard, and the last of the neighbours’ Christmas biscuits go round. The paper trumpets are being saved for midnight, and are all hoarse by four.',
    },
  },
  ramadan: {
    name: 'Ramadan',
    about:
      'Busy before sunset and after prayers. Bread to break the fast, business books for snack stalls, something quiet for the soul. Novels and gadgets rest.',
    coming:
      'Graves are swept and mosque carpets aired. Novels are put by: half the town is learning to run a sweet stall.',
    festival: {
      name: 'Takbiran night',
      story:
        'The mosque drum tours town on a pickup, among bamboo torches. The church youth direct the traffic. Mothers watch the ketupat boil, and listen to every motorbike that stops.',
    },
  },
  lebaran: {
    name: 'Lebaran',
    about:
      'Everyone is home with a bonus, and the children are suddenly rich: kids’ books and gadgets sell. Nobody will talk business, and bread loses to curry.',
    coming: 'The buses are sold out, the jars full. Crisp notes are ready, and every niece knows what she will buy.',
    festival: {
      name: 'Idulfitri',
      story:
        'After the Eid prayer every door stands open, and neighbours of other faiths are first up the path. Everyone asks forgiveness for everything, unreturned books included.',
    },
  },
};

export const bulkText: Words<typeof id.bulkText> = {
  school: {
    who: 'Lembah Senja Primary',
    why: 'Every classroom must now have a reading corner. We have the corners. That leaves the kids’ books.',
    thanks: 'We used to send naughty pupils to the corner. We have had to stop, as there was a queue.',
  },
  language: {
    who: 'Tunas Lembah High School',
    why: 'For years every pupil has reviewed the same novel, with the same typing mistake. We need new novels.',
    thanks: 'One boy is furious that the hero died. His teacher is deeply moved: it means he read it.',
  },
  rains: {
    who: 'Karya Tambang Trade School',
    why: 'Our pupils can’t practise selling in the square when it pours. They had better learn from business books, in the dry.',
    thanks: 'By chapter two they were renting umbrellas to the staff. Top marks, and scandalous rates.',
  },
  ramadan: {
    who: 'Nurul Huda Madrasah',
    why: 'Our youngest are trying their first fast, and will keep asking the time. We need kids’ books for the afternoons.',
    thanks: 'One of them didn’t hear the sunset drum. We have never before had to coax a child to break the fast.',
  },
};

export const dealText: Words<typeof id.dealText> = {
  novel: [
    'My wife says either these novels leave the spare room or I do.',
    'The publisher has changed the cover, though the same two get married at the end.',
    'My lorry can’t manage the hill, so the novels had better get off here before they get off by themselves.',
    'As long as these novels are in the warehouse, my staff do nothing but cry behind boxes.',
  ],
  business: [
    'The publisher of these business books went bust, but only for want of time to read them.',
    'Chapter three says never to sit on stock, and I took offence, and then the advice.',
    'The author’s photo is upside down, but I have checked the graphs and they still go up.',
    'My son is getting engaged, and her parents won’t have management books on the gift trays.',
  ],
  kids: [
    'My granddaughter helped type the order for kids’ books, and she is very keen on noughts.',
    'The giraffe came out purple, and I am too old to argue with printers.',
    'These kids’ books shared a lorry with some durians, but it wears off with airing.',
    'The lion dancers are borrowing my warehouse, and the kids’ books are just where the lion lands.',
  ],
};

export const yearGoalText: Words<typeof id.yearGoalText> = {
  rightHands: 'Into the right hands',
  firstEvenings: 'Roll out the mats',
  neighbourly: 'A good neighbour',
  schoolsFriend: 'The staffroom’s favourite',
  fullHouse: 'Starry nights',
  remembered: 'Many happy returns',
  everyHouse: 'Books in every house',
  knownByHeart: 'The town by heart',
  openDoor: 'First door they try',
};
