import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const kidsOpeningLines: Record<TitleIdOn<'kids'>, string> = {
  sleepyBuffalo:
    'Hush. The sun has gone home. The mud is warm. Buffalo folds up his legs: one, two, three… the other can wait till morning. Yaaawn.',
  potBand:
    'Bom, bom, goes Dad’s bucket. Toot, goes Mum’s funnel. Now it’s Gran’s turn. Big breath, Gran! Open wide, Gran! Ready, everybody? DUCK!',
  hermitCrab:
    'This morning Hermit Crab’s house was too tight. Claws in, tail out. Tail in, claws out. “Turtle, Turtle, where are you off to?” “The next island.” “Wait for me!”',
  bigFish:
    'This is Bob. This is Bob’s fish. Bob says it was as big as a cow. On Monday it was as big as a sock. Oh, Bob.',
  purpleElephant:
    '“Where does the sun go in the evening?” asked Purple Elephant. “Let’s walk it home,” said Tortoise. Elephant took one step, and waited. She liked waiting. It was a very good sky.',
  waveLullaby:
    'Wave come in and wave go home, sleep now, little one. Canoe is tied and stars are lit and all the fishing’s done. Wave come in, and wave go home.',
  turmeric:
    '“Good morning, Turmeric,” says Granny. “I’ve brought someone to meet you.” Turmeric lives underground, so we dig ever so gently. Look, yellow fingers! That is how she shakes hands.',
  buffaloSchool:
    '“Ani?” “Here!” “Budi?” “Here!” “Buffalo?” Munch, munch, munch. “Buffalo, I was reading that.” And so everyone from Lina to Zul was absent.',
  littlePine:
    'Pine Seed is small, as small as your smallest toenail. “When will I be tall?” “By and by,” whispers the Earth, tucking him in. “Growing is done in your sleep.”',
  pancakeCase:
    'There were three pancakes. Now there is a plate. “Not me,” says Goat. “Not me,” says Goose. Rabbit is looking at a cloud. Come on, let’s see what’s on the floor!',
  hillCamp:
    '“Number off!” The fog was so thick that I couldn’t see the rucksack in front. Five. Six. “Seven,” I called, last in line as always. And then, just behind my ear: “Eight.”',
  glowTree:
    'Deep inside the hill, the dark is soft. Kind ghosts live there, with little watering cans. Drip, and a leaf lights up. Drip, and another. That one is for your room.',
  dinoEgg:
    '“I’m here,” Mother Dino told her egg. Down came the rain. “I’m here.” Down came the ash, white and slow, and all the others went away. Mother Dino curled her tail round. “Take your time.”',
  shyKunti:
    'Hair tangled? Yes. Nightie white? Yes. Little Ghost floats up her tree, waits for the watchman, opens her mouth as wide as it goes, and… “BUUURP.” Oh. Pardon.',
  klepon:
    'Roly-poly, roly-poly, Dumpling’s off the tray! “Just one bite,” says the pedicab man. “All right,” says Dumpling, “come closer.” SPLAT! Bye-bye, pedicab man! Bye-bye, Java!',
  piggyBank:
    'Upik has three coins. Have you? Line them up. Clink: this one is for today. Clink: this one is for later. Clink: this one is for a friend who has no lunch.',
  iceLolly:
    'Dodo has ten ice lollies to sell. A good boss always checks the quality. Dodo has nine ice lollies to sell. But that was only the strawberry.',
  firstKitchen:
    'Recipe 1: Banana Squash Supreme. You will need one banana, one fork and one Dad. Wash your hands. Peel the banana and press until squashed. Some on the floor? That is what the Dad is for.',
  beanSprout:
    'Put the cotton wool in a glass. Add three spoons of water. Lay your bean in the middle. Has it grown? Not yet. Now? Not yet. Have a look tomorrow, after breakfast.',
  grandpaChair:
    'This is Grandpa’s chair. This is the dent that Grandpa made. This is Grandpa’s tea, with two sugars. Mum says there’s no need any more. But Lala has only just learnt to stir without spilling.',
  turtleRun:
    'Crack! Out of the sand comes Little Turtle. There’s the sea! Ten steps to go. Nine. Eight. Wait. What is that shadow, getting bigger and bigger? Don’t look up, Little Turtle. RUN!',
  borobudur:
    'Long before your grandpa’s grandpa, this hill had no hat. Tap, tap, went the chisels. The big elephants brought big stones from the river. The little one brought a little one, and it was needed too.',
  bedtime365:
    'The First Night. Slow Loris set out to say goodnight to everyone in the forest, beginning with next door. He is not quick, my lamb, but never mind. We have all year.',
  mudik:
    'Bags in. Lunch in. Baby in, the right way up. Dad turns the key: chug, chug, vroom! The car rolls back as far as the dustbin. “Dad,” says a small voice, “are we there yet?”',
  frogChoir:
    'Big frog: CROAK! Small frog: creak. Rain on the lily pad: plip, plip, plip. Croak, creak, plip, plip! Croak, creak, plop! And what does the frog on my lap sing?',
  bajoGirl:
    'My house has long legs, and its feet are always wet. If I lie on my tummy I can see the fish going home between the boards. The tide comes in, and Mum hums. The tide goes out, and Baby sleeps.',
  catWedding:
    'Cat has washed three times. He climbs the roof, clears his throat and sings: “Doh, me, soh, miaow! Moon, O Moon, my silver dish, marry me and share my fish.”',
  giantCucumber:
    'Thud. The cucumber leaves shiver. THUD. The water jumps in the pail. Is that a hill? Since when did hills have teeth? Hold your seeds tight, little one. One… two…',
  flagDay:
    'On top, spinach. Under the spinach, yams. Under the yams, something Mother sewed all night, and Tini mustn’t tell. At the bridge a soldier puts up his hand. “Halt. What’s in there?”',
  lostSarong:
    'Missing: one sarong. Description: checked, smells of Dad. First witness: Baby. “Where were you this morning?” “Ba.” Hmm. Yesterday it was “Goo”. He has changed his story.',
  paperBoat:
    'Ask for a month that is over. (Not this one.) Fold it in half, so that Monday meets Sunday. Run your thumbnail down the crease. That’s your keel, Captain, and the sea is waiting.',
  radioCrush:
    '“This next one’s from Aksa to Dino, whose smile makes him forget algebra.” Dina. D-I-N-A. I put my head under the pillow. My phone buzzed. It was Dino from 11B: “Thanks, mate.”',
  dormCase:
    'Salwa’s bed was made, and Salwa never made her bed. In her Arabic grammar, seven letters had dots that didn’t belong. We had worked out two when a torch came swinging down the corridor.',
  sumbaHorse:
    'He was foaled into my lap when I was nine, and he has come to my whistle ever since. Today Rambu’s uncle looked over all our horses, and pointed. I shall have to learn not to whistle.',
  firstChords:
    'Sit the guitar on your knee, hole outwards. Ring finger on the fifth string, middle on the fourth, first on the second. Strum. Does it hurt? That’s C. You are one third of a musician.',
  stowaway:
    'Ijal hid and watched the crew weigh anchor. Their clothes dripped, though it hadn’t rained for a month. The lights of Ranai slid away. That was when he noticed that nobody else was breathing.',
};
