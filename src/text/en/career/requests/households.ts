import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const householdsRequests = {
  veteranGrandpa: {
    ask: 'Grandad says books have gone soft. He wants the old days, when you could come to grief on any page.',
    thanks: 'Things were that desperate back then? Let him call this soft.',
    note: 'Grandad said, “Not bad.” Then he talked about his own youth until two. He never has before. I recorded it all.',
  },
  datesAndNames: {
    name: 'Fikar, grade 8',
    ask: 'Is the past just stuff to memorise? Prove some of it can make your heart pound. No kissing.',
    thanks: 'It was that dangerous? Why don’t they say so at school?',
    note: 'I put my hand up and asked, “But did they make it?” Sir was so moved he forgot to set homework.',
  },
  wrongCentury: {
    ask: 'I keep saying I was born in the wrong century. My friend says first read how hair-raising it was to stay alive in one.',
    thanks: 'Why do they all keep nearly dying back then? When is the ball?',
    note: 'Finished with wet palms. I have hugged the fridge and kissed my health card. I’m keeping the lace blouse.',
  },
  newlyRetired: {
    ask: 'I retire on Monday. I intend to move to another century and stay until the end of the year.',
    thanks: 'So much room in the past. A man could settle here.',
    note: 'My wife called me to dinner and I said, “At once, madam.” She says I may remain in that century indefinitely.',
  },
  landlubberClub: {
    name: 'The book club’s chair',
    ask: 'Our book club meets once a year, so it must be vast, and set long ago. No more sailing, last year everyone felt sick.',
    thanks: 'This much of the past should last us the year. Motion carried.',
    note: 'Two days in, and the group chat is taking sides over people dead a century. The meeting has been moved up eleven months.',
  },
  noNews: {
    ask: 'I’ve given up the news. I need months’ worth of replacement, all of it over long ago. Nothing on trade, that’s too like the news.',
    thanks: 'All this, and every bit of it has finished happening.',
    note: 'At the coffee stall they asked my view of the current situation. I said I hadn’t got that far yet.',
  },
  familyTree: {
    ask: 'Our tree stops at my great-grandmother. I’d like to borrow someone else’s forebears: parents and children, in days gone by.',
    thanks: 'They have such a full set of forebears. I’ll just borrow these.',
    note: 'It sent me back to Gran with better questions. I got one new name: Sarinem. Hello, Sarinem.',
  },
  sepiaAlbum: {
    ask: 'Our photo album went in the flood. I miss seeing brothers, sisters and parents in sepia. Nothing to give me palpitations.',
    thanks: 'Like opening someone’s album, and being allowed to linger.',
    note: 'I gave the characters Mama’s and Papa’s faces. I had them all still. So not quite all of the album washed away.',
  },
  plaqueReader: {
    ask: 'When I pass a monument I only see a date. Just once I’d like to shed a tear for the people behind one.',
    thanks: 'So long ago, and it still hurts. That’s what I wanted.',
    note: 'This morning I stopped at the monument and read every name. Late for work. Under “reason” I put: paying respects.',
  },
  gramophone: {
    ask: 'My gramophone is past mending. I want to hear again what people sang in days long gone.',
    thanks: 'The old tunes, and no needle required.',
    note: 'I read it beside the gramophone. I caught myself winding the handle whenever I turned a page.',
  },
  groupChat: {
    ask: 'I’ve been removed from the relatives’ group chat, by my own mother. I need a laugh at someone else’s clan.',
    thanks: 'If this family had a group chat, the admin would be first to leave.',
    note: 'Sent Mum a photo of one page. I have been readmitted, on probation.',
  },
  onlyChild: {
    ask: 'I’m an only child marrying the seventh of nine. Prepare me for the racket, and make me laugh. Not a children’s book.',
    thanks: 'So this is having relatives. It looks rather fun!',
    note: 'Lunch at theirs yesterday. Somebody took my cracker and I took it back. Everyone cheered.',
  },
  neverCalls: {
    ask: 'I haven’t rung home in ages, and it gets harder. Hit me with something about parents and children, hard enough to make me bawl.',
    thanks: 'Oof. That landed. Does anyone round here sell phone credit?',
    note: 'I rang before I’d finished. Couldn’t speak. Mum said, “Yes, I know. Have you eaten?”',
  },
  eldestDaughter: {
    name: 'The eldest sister',
    ask: 'When Dad died I was busy seeing to my brothers and never got my cry. Lend me someone else’s parent to weep for. Not a child’s book.',
    thanks: 'This family is allowed to cry. I’ll go in with them.',
    note: 'Locked my door and cried for two hours. When I came out my brothers had washed up and made tea. So they can.',
  },
  quietHouse: {
    name: 'Arum, grade 5',
    ask: 'People in my house are slamming doors a lot. I’d like to stay for a bit in a home where they get on and talk softly.',
    thanks: 'Nobody shouts in this one. I can stay a while, can’t I?',
    note: 'I left it on the table by mistake. Dad read it, then Mum. Last night they shut the door gently.',
  },
  bedsideReading: {
    name: 'Bu Salmah’s child',
    ask: 'My mother seldom opens her eyes, but she hears. I want to read her something gentle about kin. Not a child’s book; she was a professor.',
    thanks: 'What a peaceful family. Mother will like their company.',
    note: 'I thought she was asleep, so I skipped a paragraph. She said, “You’ve missed a bit.” Her first words this week.',
  },
  boardingAlone: {
    ask: 'I can’t go home until next year. I’d like to be adopted by a household, and stay as long as possible.',
    thanks: 'A family with this many pages must have a spare bed.',
    note: 'I know all their names now. At the market I very nearly bought one of them a present.',
  },
  protectiveMum: {
    name: 'Jonathan’s mum',
    ask: 'My children say I fuss. Find me a mother and her own in a real emergency, so that I have something to compare with.',
    thanks: 'Oh, those children! Now there’s a mother with a right to worry.',
    note: 'Afterwards my son asked to cycle to the shop and I said yes. I only followed at a distance.',
  },
  dadWontRead: {
    ask: 'Dad never lasts more than a few sheets. I want to give him something about kin, because we can’t say it out loud.',
    thanks: 'It’s thin, and it says what I can’t.',
    note: 'Dad said nothing. But this morning my scooter was washed, the tank was full, and the book was in his jacket pocket.',
  },
  karaokeClan: {
    ask: 'In our house everybody sings, from Gran to the baby, and nobody will take the harmony. Is there a book about people like that?',
    thanks: 'A whole family making music and nobody sulking? So it can be done!',
    note: 'We took turns reading it. That night my husband actually took the lower part. Flat, but he took it.',
  },
  dadsGuitar: {
    ask: 'Dad and I only get on with instruments in our hands. Are there other relatives who do their talking in notes?',
    thanks: 'This family gets on by ear too. They’re in our key.',
    note: 'I left it in his violin case. That night the song from when I was small came through the wall. I answered from my room.',
  },
  choirReject: {
    ask: 'The choir has respectfully asked me just to move my lips. Cheer me up with people who make a worse noise.',
    thanks: 'Ha! And nobody tells them to stop!',
    note: 'On Sunday I sang at the top of my voice. The conductor closed his eyes. I took it for devotion.',
  },
  bandBrokeUp: {
    name: 'Bonbon, ex-bassist',
    ask: 'Our band split before its first gig. I want a laugh at people making a din. No romance; that’s what split us.',
    thanks: 'Ha, their gigs are a worse mess than ours. I miss rehearsals.',
    note: 'Sent it to the group chat, silent for a month. The drummer replied “lol”. The singer replied “Thursday?”',
  },
  recorderParent: {
    name: 'Abel’s dad',
    ask: 'My son is learning the recorder, every evening, one tune. I must find the comic side of melody or move house.',
    thanks: 'Oh, one can laugh at it? That changes everything.',
    note: 'This evening I got a pan lid and joined in. Now my wife would like to visit your shop.',
  },
  buskerBreak: {
    ask: 'I busk at the traffic lights. I want something with a tune in it that I can get through in a few greens.',
    thanks: 'My world, pocket size. I’ll be paying in coins.',
    note: 'Finished it on the kerb. Somehow my next song came out better. One driver stayed put after the lights changed.',
  },
  hearingGone: {
    name: 'A gamelan player',
    ask: 'My ears have retired from the gamelan. I miss a slow melody that settles the heart. Might it go in through the eyes?',
    thanks: 'So soft. This one I can hear.',
    note: 'My granddaughter says I tap my knee as I read, in perfect time. It seems the sound was still in there.',
  },
  minorKey: {
    ask: 'My violin teacher says my technique is perfect and has no wound in it. I need people who live for a song to make me weep.',
    thanks: 'The very tune aches. Here’s my wound.',
    note: 'I played with swollen eyes and missed two notes. My teacher took off her glasses and said, “There.”',
  },
  lateStarter: {
    ask: 'At school I was only trusted to hold the sheet. Now I want proper teaching in how to get a tune out. It’s not too late, is it?',
    thanks: 'Step by step! And nobody telling me to mime.',
    note: 'I have produced three notes in a row. My wife guessed the title. Wrong, but she knew it was a song.',
  },
  beforeInterview: {
    ask: 'My job interview’s in half an hour and my knees are knocking. Anything to settle me that’s over before they call?',
    thanks: 'Restful, and there’s time to finish. That’s the left knee stopped.',
    note: 'They asked how I handle pressure. I took out the book. I start on Monday.',
  },
  kettleTime: {
    name: 'A mother of three',
    ask: 'My only time alone is while the kettle boils. I’d like a moment’s peace. And please, just this once, not for the children.',
    thanks: 'Peace small enough for an apron pocket. And it’s mine.',
    note: 'Read it behind the kitchen door. For a moment I remembered my own name. It’s Ratri.',
  },
  insomniac: {
    ask: 'I can’t sleep, and I expect that to go on. I need a companion that never startles and never runs out.',
    thanks: 'Just the thought of this much quiet is making me… aaawh.',
    note: 'Three nights, nine pages. At this rate I shall be leaving it in my will. My deepest thanks.',
  },
  burntOut: {
    ask: 'I’m signed off with exhaustion. I want months somewhere that nothing happens. Don’t teach me anything, I’d make it a target.',
    thanks: 'Hundreds of pages, and nobody needs anything? Is that allowed?',
    note: 'Yesterday I read four pages, then watched a gecko for an hour. I didn’t log it anywhere. Except here.',
  },
  smallestRoom: {
    ask: 'It’s for, ahem, the smallest room in the house. It should be done in one visit, and raise a chuckle.',
    thanks: 'Heh. And just the right length. Don’t ask how I know.',
    note: 'There is now a queue every morning, and laughter from within. We are thinking of building a second one.',
  },
  leavingGift: {
    name: 'The second-floor staff',
    ask: 'A leaving present for a colleague who’s never reached the end of an email. Make him hoot. Not a toddler’s book, tempting as that is.',
    thanks: 'The jokes will land before he has time to drift off. Wrap it!',
    note: 'He rang up laughing, then went quiet. We had all signed the last page. He actually got there.',
  },
  sulkyFriend: {
    ask: 'My best friend’s sulking. I’ve one lunch break to get her laughing, start to finish. No spooks; she’s sulking because I jumped out at her.',
    thanks: 'With something this silly she’ll crack before the bell.',
    note: 'She held out for three pages, then sprayed. We’re friends again. Her iced tea got my uniform, so we’re even.',
  },
} satisfies TranslatedRequests;
