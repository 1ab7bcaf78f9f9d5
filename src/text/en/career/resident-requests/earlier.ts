import type { ResidentId } from '../../../../sim/career/content/residents.ts';
import type { ResidentRequestText } from '../../../id/career/resident-requests.ts';

/** The first eight to move in. */
export const earlierResidents = {
  sari: {
    requests: [
      {
        ask: 'My new pupil, Wawan, is six and will speak only to the caretaker’s hen. Have you a book starring her sort of people? Fur, feathers or shell, he isn’t fussy.',
        thanks: 'A creature to talk to, and just his age. The hen may sit in.',
        after:
          'I left it by the coop. At break, Wawan took the hen through it picture by picture. Then he turned round and said, “Miss, she wants to know what this bit says.” His first words to me!',
      },
      {
        ask: 'Wawan now trails me round the school garden and sits up with every seed I bury. Find me something for a six-year-old about things that sprout and put out leaves.',
        thanks: 'Wawan will want to water the pages. And he’ll manage every word of it.',
        after:
          'After we read it, Wawan asked for a pot of his own. Over the watering can he wanted to know who had taught me. My mum, I said. “Where’s your mum, Miss?” Thank goodness for the bell.',
      },
      {
        ask: 'This one’s for me, so nothing from the nursery. I miss Mum. Give me parents and their children, and a really thorough cry. No school tomorrow, so my eyes can swell.',
        thanks: 'I’ve only met this family on the cover and my throat’s gone tight. That’s the one.',
        after:
          'I cried so much that the basil won’t need watering. I woke up lighter, found Wawan, and answered his question with everything I remember about Mum. He nodded, and lent me the hen until teatime.',
      },
    ],
    gift: 'This is off Mum’s shelf. She corrected all the gardening in pencil, so you’re getting two books in one. Think of it as a cutting, and keep it somewhere bright.',
  },
  bayu: {
    requests: [
      {
        ask: 'It’s for my, ahem, “nephew”. He’s happiest with nursery books, the kind with great big letters. Only a few pages, so he’s done before anything takes the bait.',
        thanks: 'Big letters, hardly any pages. I can manage that. He can. He can manage that.',
        after:
          'Book is done. Three times. Third time with no finger. A fish took the bait and was told to wait. Nephew is glad. He wrote this him self so sorry if it slopes.',
      },
      {
        ask: 'The “nephew” is bored of the lake. He wants salt water, big waves and the sort of danger where you forget to blink. Not hundreds of pages, mind. He’s still slow.',
        thanks: 'Real sea, and real trouble! My palms are sweating on his behalf.',
        after:
          'Most nights he stops at each hard word. Last night there was no time, it was an emergency. He went right over lots and never felt the bump. First time ever late to the lake. The fish were worried.',
      },
      {
        ask: 'This one’s for me. Put “Bayu” on the receipt. Nothing for tots this time. I want to work out who the thief is, and laugh until it scares the fish.',
        thanks: 'I’ll land that thief, if I can stop laughing. That’s a handsome B on the receipt.',
        after:
          'I laughed out loud in the boat. A man on the bank asked why, so I read him a page. Aloud, to a person! I have not got to the thief yet so nobody tell me. Signed, Bayu.',
      },
    ],
    gift: 'My first book. It’s wavy because it’s been in the lake. Keep it for the next one who says it’s for a nephew, and don’t ask him anything.',
  },
  ningsih: {
    requests: [
      {
        ask: 'I sell out every day, so why is my purse flat? I want to read about someone else who feeds people for a living, and how the takings turn out. For the company.',
        thanks: 'Selling food and fretting over the till? Are you sure it isn’t about me?',
        after:
          'The book set me counting, and I found the leak: four cakes in ten go on “taste this”. I got that from Gran, so it stays. I have just started slicing thinner.',
      },
      {
        ask: 'My kitchen’s so empty. Gran’s was all aunts and cousins fighting for the pestle. Any book full of relatives and cooking? No weeping, though. It salts the dough.',
        thanks: 'The whole clan round one pan! I can smell the onions, and I’m not even crying.',
        after:
          'I read it while the steamer was on, then rang my aunt. We fought for an hour over how many pandan leaves Gran used. Bliss. What that kitchen needs is more people getting in my way.',
      },
      {
        ask: 'Three neighbours want lessons, and all I can say is “add enough”. Show me someone explaining a job step by step and cracking jokes as they go. Any trade will do.',
        thanks: 'Proper steps, and I’m giggling already. Are teachers allowed to do that?',
        after:
          'I copied the method: one step, one joke. Three pupils, two sponges, one doorstop. My kitchen is noisy again! Somebody said “Teacher”, and I looked round for Bu Ratmi.',
      },
    ],
    gift: 'Bu Ratmi gave me this when my first sponge sank. See the greasiest page? Those are her thumbprints. It happened to her too! It’s yours now, but not a word.',
  },
  darto: {
    requests: [
      {
        ask: 'I’m asking for someone else. He wants pining, and hands sought in marriage. Hundreds of pages, because his nights are long. So he says. Wrap it in newspaper.',
        thanks: 'A whole cartload of courting. The man will be satisfied. I know his tastes.',
        after:
          'The man read until two and isn’t a quarter in. He says there was a fellow down the mine, Karto, who read this sort of thing aloud at the break. He hadn’t said that name in a good while.',
      },
      {
        ask: 'My mate Karto was a clown, and I don’t believe dying has made him sensible. Is there a book where the ones on the other side are a good laugh?',
        thanks: 'A spook, and still a fool. There. That’s the first sense I’ve heard on the subject.',
        after:
          'Laughed till I coughed. Told the doctor it was dust. Whenever I thought of Karto, it used to be his last day that came. Last night it was the frog he put in the foreman’s helmet.',
      },
      {
        ask: 'All right, the man is me. Find me a pair of sweethearts who could set a whole shift of miners sobbing. It’s my turn to do the reading aloud.',
        thanks: 'Those poor lovebirds don’t stand a chance. Good. Never mind the newspaper.',
        after:
          'Took a stool to the mouth of the mine and read into it. At the saddest part my voice caved in. Somebody down there whistled, impatiently. All right, Karto, all right. I went on.',
      },
    ],
    gift: 'Volume two. Yes, I’ve had it all along. Asking gave me something to say to you. I shall go on asking, and you will kindly go on telling me it isn’t in.',
  },
  laras: {
    requests: [
      {
        ask: 'Last night a goat answered my top note, and everyone laughed but me. Is there a book where the singing and playing go even worse? I’d like my turn to laugh.',
        thanks: 'Ha! Their music goes worse than mine did. I feel I’m among colleagues.',
        after:
          'I cackled myself hoarse. At the next show I lost the words and, for once, didn’t panic: I made up two lines. Nobody noticed. Those two lines have been following me about ever since.',
      },
      {
        ask: 'My two made-up lines want a third. They’re about going a long way, town after town, for someone you adore. I never have. Can I borrow somebody who did?',
        thanks: 'All that way for one person? My second verse must be lying by that road.',
        after:
          'A little way in, my pencil set off without me. Three verses! But when I tried them in my stage voice they shrank into a corner. It seems this one doesn’t like being shouted at.',
      },
      {
        ask: 'All my life I’ve sung to the back row, and now I want to learn the other thing. Have you something about tunes and the people who make them, all hushed and unhurried?',
        thanks: 'I didn’t know music came this gentle. Listen, I’m whispering. Me!',
        after:
          'Afterwards I sang my three verses in the kitchen, no louder than a kettle thinking about it. There’s another voice under my voice, and I like her. A neighbour knocked to ask if I was ill.',
      },
    ],
    gift: 'This book made a singer of me. It never tells you how her song goes, so every reader has to make one up. Hum me yours when you’ve finished.',
  },
  togar: {
    requests: [
      {
        ask: 'Ucok has magazines in his shop. I will not be outdone! Give me a book that gets my customers roaring and is over in one haircut. And I’m fast, remember.',
        thanks: 'Thin, and a scream. Ha! That’s the end of Ucok’s magazines!',
        after:
          'My customer shook so hard that I gave him a bald patch. He took it to Ucok for repairs and told him the whole book. I hear Ucok laughed. Still with the squeak at the end, like when he was small.',
      },
      {
        ask: 'A question, and it’s not about me. When people of one blood have a living to make and cash to count, how does it go? Is there a book? Peace or war, I want to see.',
        thanks: 'So other families have money on the table too. I’ll take it. For general knowledge.',
        after:
          'Read under a tree until two customers gave up. They count money in that book, but it’s the people I keep totting up. Father put the day’s takings in one tin, you know. He never owned a second.',
      },
      {
        ask: 'It’s Ucok’s birthday. This is not a present. He always wanted to see the country, and all he thinks of is his stomach. Anything with long roads and things to eat?',
        thanks: 'All those miles and it’s still about food. That’s him! Have you a ribbon? An ugly one.',
        after:
          'Left it at his door, no name. Next morning there were rice cakes hanging on my handlebars, also no name. Short of sugar, just how Mother made them. I ate them in a fury. All six.',
      },
    ],
    gift: 'Take this. I’ve been doing the smile diagram in the customers’ mirror. Want to see? There. Why are you backing away? That’s only chapter one!',
  },
  meilan: {
    requests: [
      {
        ask: 'I want to draw Grandpa young, wandering from town to town. But what did the world look like before tarmac? Find me someone going a long way, a long time ago.',
        thanks: 'What a way to travel, back then! I can already see what colour the dust is.',
        after:
          'Eleven sketches in a night! The book showed me that people far from home stand at a slight tilt. So I checked Grandpa’s photographs. Tilted in every one, except beside a steamed-bun cart. Hmm.',
      },
      {
        ask: 'Got him! Grandpa bought a bun a day because he fancied the bun seller. I need people losing their hearts among pots and plates. What sort of pink do they go?',
        thanks: 'Smitten beside a stove! So it’s pink with steam in it. Wait, let me write that down.',
        after:
          'I read it hungry and blushing, then got the bun seller’s face in one stroke. I showed my mother. She went very still, and asked how I knew that Grandma used to have a dimple.',
      },
      {
        ask: 'The drawings want to be a book for five-year-olds. May I peek at how others tell tots about mums, dads and grans? Nothing that ends in tears. The paint runs.',
        thanks: 'Oh, a family seen from knee height! Why have I been drawing standing up?',
        after:
          'So that’s the trick: children can skip the life story if they know who belongs to whom. Forty drawings are now twelve. My test reader pointed at Grandpa and said, “That’s mine.” I agreed.',
      },
    ],
    gift: 'First printing, with my thumbprint on it. Children always ask the elephant’s name and I always make one up. You may have the real one. He’s called Grandpa.',
  },
  yusuf: {
    requests: [
      {
        ask: 'Three weeks of cloud are forecast. I need something that will last all those nights, and as still as a clear sky. Nothing whatever need happen.',
        thanks: 'Vast and untroubled. The clouds may stay as long as they please.',
        after:
          'It is every bit as peaceful as I asked, with plenty to go. Yet at three o’clock I found that I was waiting to be interrupted. My wife never let me read two pages together.',
      },
      {
        ask: 'My wife used to read biting her nails, and then shout out who had done it. I never tried her kind of book. I think perhaps it is time.',
        thanks: 'A puzzle with lives at stake. She would have had it out of my hands by now.',
        after:
          'At 02:14 I shouted “I know who!” and turned to the other chair. I may well be wrong. But I see now why she shouted: it was so that I would join in. Rather late, I have joined in.',
      },
      {
        ask: 'As a man of science, I believe none of it. But is there a story in which someone has died, and lingers as a spirit, being not yet done adoring a sweetheart?',
        thanks: 'Dead, and no less in love for it. Thoroughly unscientific. I shall take it.',
        after:
          'I searched the book for errors and found none. The light of a dead star goes on arriving; I have taught that myself. Last night I told her about my day. I left gaps for the interruptions.',
      },
    ],
    gift: 'I never met the author, but I have checked all his observations and they are correct. Do keep it. From now on I shall be filing my own reports.',
  },
} satisfies Partial<Record<ResidentId, ResidentRequestText>>;
