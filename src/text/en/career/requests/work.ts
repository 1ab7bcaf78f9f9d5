import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const workRequests = {
  severance: {
    ask: 'My redundancy pay came yesterday. It only comes once, so show me how to handle it. No jokes, my hands are still shaking.',
    thanks: 'Money, explained by someone who means it. My hands are a bit steadier.',
    note: 'It’s all in labelled envelopes. My brother-in-law came with a scheme involving geckos, and I could say there was no envelope for that.',
  },
  firstWage: {
    ask: 'My first pay lasted four days. I need telling what to do, one, two, three. Not a kiddie book, I have a little pride left.',
    thanks: 'You mean money can be made to stay? There’s a way?',
    note: 'I’ve made a budget. Line one: send some to Mum. She rang to scold me, then told the entire street.',
  },
  newTreasurer: {
    ask: 'I popped out during a meeting and came back treasurer. Teach me to keep the funds. No coastal examples, we’re hill people.',
    thanks: 'Nice clear steps. I needn’t move house after all.',
    note: 'My first report balanced to the rupiah. The ladies applauded and appointed me for life. Oh dear.',
  },
  friendPrice: {
    name: 'Jaka, screen printer',
    ask: 'Everyone wants mates’ rates, and I have a lot of mates. Show me how to have something left over. Keep romance out; my ex owes me too.',
    thanks: 'Sums I can use straight off. Sorry, lads.',
    note: 'Named a price without apologising. He paid. He’s still my mate. Why did nobody tell me?',
  },
  taxOfficer: {
    name: 'Pak Wahyu, tax office',
    ask: 'I’m a tax inspector. Nobody will joke about income in front of me. Might a book dare? No ghouls, I get called that enough.',
    thanks: 'Jokes about turnover! To my face!',
    note: 'I laughed out loud at the office. Three people in the waiting room confessed at once.',
  },
  seminarSurvivor: {
    ask: 'I’ve been to eight get-rich seminars. Now I only want to laugh at people chasing cash. One more handy tip and I’ll scream.',
    thanks: 'Their finances are a farce and I can just laugh? Without taking notes?',
    note: 'Cheaper than any seminar, and the first time I’ve come away feeling better off.',
  },
  econStudent: {
    ask: 'Studying economics has made me forget how to smile. Prove that a balance sheet can be a scream. No nursery books, my tutor might see.',
    thanks: 'There are sums in it and I’m grinning. A miracle.',
    note: 'Quoted it in the exam, as it was all I could remember. Got a B. Next day my tutor told the same joke, without a citation.',
  },
  sellMyCooking: {
    ask: 'Everyone says I should sell my cooking, while eating it for free. I want to read about someone who dared to charge.',
    thanks: 'They feed people and then ask for money. The nerve. I love it.',
    note: 'I put a price on the pot lid. My first customer was my husband. He asked for a receipt, and seconds.',
  },
  cartDream: {
    ask: 'I want to quit the office and push a snack cart. What’s it like, living off other people’s appetites? One for adults, please.',
    thanks: 'One hand on the pot and one in the till. That’ll be me.',
    note: 'It looks like no end of trouble and I want it more than ever. Trial run this weekend. My boss has ordered twenty.',
  },
  hatesManuals: {
    ask: 'I’d like a new skill, any skill. But I can only take in lessons from a teacher who clowns.',
    thanks: 'Instruction with a stitch in your side. Proper schooling.',
    note: 'I memorised all the jokes and found I’d memorised the steps too. Sly, that author.',
  },
  retiredBoss: {
    name: 'Mrs Subagyo',
    ask: 'My husband’s retired and has begun reorganising my spoons. Give him something to go and practise. Make it jolly, so he won’t feel sent.',
    thanks: 'He’ll be kept busy and think he’s being entertained.',
    note: 'He chuckled, took notes and went out for supplies. Five hours of peace. My spoons are back where they live.',
  },
  clubFunds: {
    name: 'The neighbourhood chairman',
    ask: 'The neighbourhood fund is short, and the whole committee looks honest. I want to see how one tracks down where it went.',
    thanks: 'Something’s missing and someone’s on the trail. I’ll study it.',
    note: 'I traced it just as in the book, and found the culprit: me, adding up, in March. I have had a word.',
  },
  retiredTeller: {
    ask: 'Thirty years a bank teller, and an odd figure still makes me itch. I want to hunt down why. Nobody in peril, I have a stent.',
    thanks: 'One of these figures is lying. I can smell it from here.',
    note: 'Read it with an abacus on my lap and got there before the hero. I have initialled the page.',
  },
  auditIntern: {
    ask: 'Mum thinks auditors just add up. I want her to see that we’re detectives. Nothing occult, or she’ll get the wrong idea again.',
    thanks: 'Yes! Hunting the truth through the figures. That’s me.',
    note: 'Mum now tells the neighbours I’m a sort of secret agent. There’s an extra egg in my lunch, for stakeouts.',
  },
  onceSwindled: {
    ask: 'I was had by a bogus investment. For once I want to see missing cash run to ground. No relatives; the crook was my brother-in-law.',
    thanks: 'They get to the bottom of it! I shall enjoy this.',
    note: 'When it all came out I thumped the table and spilt my coffee. I haven’t got my savings back, but I’ve got my sleep.',
  },
  cityFarmer: {
    ask: 'I want to go home and farm. Dad asks whether anything you grow ever turns into cash. Help me answer him.',
    thanks: 'A harvest counted to the rupiah. That’s Dad’s language.',
    note: 'Dad argued with every page for two nights. His last objection: “That’s not how we’ll be planting ours.” Ours!',
  },
  moneyTree: {
    ask: 'My grandson says cash doesn’t grow on trees. I put his mother through college on a harvest! Which book will back me up?',
    thanks: 'There, it does grow! So long as someone’s counting.',
    note: 'He has read it and apologised. Now he does the watering every morning, and asks when it pays out.',
  },
  thirdGeneration: {
    ask: 'Papa’s shop is going to be mine. How do others manage, when the people they do business with are their own flesh and blood?',
    thanks: 'They can’t sack their relatives either. So it isn’t just us.',
    note: 'I left it in the cash drawer. Papa read it on the sly, and then for the first time asked, “What do you think?”',
  },
  brothersStall: {
    ask: 'I’m going into partnership with my brother. I want to see what comes of mixing kin and cash. No tears, the deposit’s paid.',
    thanks: 'Somebody’s done business with family and not wept. Here goes.',
    note: 'We both read it and drew up a contract. Clause one: whatever happens, we still spend the holidays together.',
  },
  schoolFees: {
    ask: 'I’ve realised I never asked where my school fees came from. I want one about a household and how it earns. Nothing from olden times.',
    thanks: 'This family’s money is out in the open. Ours never was.',
    note: 'I asked Mum. She pointed to her neck, where a gold chain used to be. I know what this month’s pay is for.',
  },
  oldCoins: {
    ask: 'I collect old cents and guilders. I’d like to know what hands once earned them, and how they did their dealing.',
    thanks: 'So these are my coins’ previous owners.',
    note: 'I’ve moved my most worn coin to the front of the case. It’s the one that worked hardest.',
  },
  startupBoss: {
    ask: 'My boss thinks he invented buying and selling. Find me proof that people traded long before him. No tearjerkers, he’d only post about it.',
    thanks: 'All done ages ago, without an app. Excellent.',
    note: 'He read it and announced a disruptive new idea: paying suppliers when we said we would. I’ll take it.',
  },
  bankQueue: {
    ask: 'I’m number 47 at the bank and they’re on 31. Anything on matters of cash that I’d finish before I’m called?',
    thanks: 'As thin as my bank book, with more in it.',
    note: 'Finished at number 46. It’s the only time I’ve walked up to that counter feeling I understood the stuff.',
  },
  safeSavings: {
    ask: 'My savings have always been on deposit. I want the cold sweat of staking everything, with somebody else’s fortune.',
    thanks: 'A fortune on a knife edge, and it isn’t mine. Marvellous.',
    note: 'Twice I stopped reading to check my balance. Still there. Three per cent has never looked so beautiful.',
  },
  loanOfficer: {
    name: 'Danu, from Loans',
    ask: 'At my office, people who can’t pay are just red rows. I’m afraid of getting used to it. Give me one that makes the figures hurt again.',
    thanks: 'There are people behind the sums. This will sting. Good.',
    note: 'Swollen eyes. Today I visited a red row instead of phoning. Her name is Bu Sum. We’ve rearranged her payments.',
  },
  threeAmSums: {
    ask: 'I wake at three every morning and do sums. Does anything talk about making ends meet in a way that lets you breathe out?',
    thanks: 'It’s about money, and it keeps its voice down. That’s new.',
    note: 'Woke at three as usual and read two pages. Next thing, the cock was crowing. The sums had kept perfectly well.',
  },
  deskProp: {
    name: 'The new manager',
    ask: 'I’ve just been promoted. I need something on commerce that goes “thud” when I put it on the desk.',
    thanks: 'Thud. Hear that? That’s the sound of a man who understands money.',
    note: 'It was only meant for show. I opened it idly and missed two meetings. My staff say I’m the best boss so far.',
  },
  neverFinishes: {
    ask: 'I never finish anything. I want to learn to do one thing, from a book that runs out before my enthusiasm does.',
    thanks: 'A few pages, then you do it. Maybe this time.',
    note: 'FINISHED. And did it, too. I hardly knew what to do with myself, so I also finished a scarf from 2019.',
  },
  stillTime: {
    ask: 'I am 88. I should like to learn one new skill, and you’ll understand if I avoid the multi-volume works. Nor my great-grandson’s sort.',
    thanks: 'A few pages and then I try it. I should just make it.',
    note: 'I can do it, a bit. As there appears to be time left, I shall be in tomorrow for another.',
  },
  screenTired: {
    ask: 'I stare at a screen all day with alerts snapping at me. Teach me to do something real, that makes my head go quiet.',
    thanks: 'Such patient instructions. Not one is marked urgent.',
    note: 'Tried the first step. Two hours later I realised I didn’t know where my phone was. I haven’t looked yet.',
  },
} satisfies TranslatedRequests;
