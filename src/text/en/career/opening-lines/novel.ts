import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const novelOpeningLines: Record<TitleIdOn<'novel'>, string> = {
  nightTrain:
    'The train left Pasar Senen at five past nine. In Asih’s lap was the white shirt she had made for their wedding. She knew there was no use for it now, but it still needed a button.',
  lighthouse:
    'There are a hundred and ninety steps to the lamp, and since I died I have not once been out of breath. But tonight the flame has blown out, and my fingers go through the matches.',
  sonInLaw:
    '“This one isn’t hot,” said her mother. “We give it to babies.” Nine aunts nodded. Being from Solo, I smiled, thanked her kindly, and lost the hearing in my left ear.',
  marege:
    'We sailed on the west wind: thirty men, two hundred sacks of rice, and the cauldrons for the trepang. I was the youngest. My mother had packed me a sarong far too long, to come home in.',
  pocongRent:
    '“I was so sorry to hear,” said the landlady, and she meant it. Then she opened the rent book. “Only you passed away on the second, dear, and that takes us into a new month.”',
  tableSeven:
    'At 7.02 the man at table seven praised the soup. At 7.04 he was face down in it. I locked the kitchen door and counted. Eight dishes had gone out, and every one had been through my hands.',
  lastKeroncong:
    '“Don’t stop, love, I won’t be long,” he whispered. He laid his ukulele on the chair and ran with the others to the Red Bridge. We had only reached the second verse, so I took it from the top.',
  mothersGarden:
    'The sapodillas weren’t ready, Mum said; next week, perhaps. So the three of us spread a mat underneath. Nur went in for the tea. An ant set out across my foot, and I let it get there.',
  deepLove:
    'CRRRASH! Down came the tunnel, like Marni’s hopes in Volume 1! “Braaam!” she cried. Behind a thousand tons of rock, broad-chested Bram sank to one knee, partly for love and partly for the ceiling.',
  sevenCloths:
    'Before the pen touches the cloth, you blow on the spout. That was all her mother taught her in the first year. Outside, the salt carts went down to Lasem harbour, and the wax grew warm.',
  rainShelter:
    'The awning had room for a person and a half. She moved up a little, so did I, and we each gave one shoulder to the rain. There was an umbrella in my bag. It could stay there for now.',
  starAlmanac:
    '3 July. Clear, my dear. Orion rose just before dawn, over the washing line. A paring of moon. I still stand a little to the left, so as not to block your view.',
  unknownAddress:
    'The first card was postmarked Ende and said only, “Have you still got the scar on your left knee?” Nona lifted her hem. Then she read it out in the kitchen, and her mother dropped a plate.',
  riceLetters:
    'To Nimas across the dyke, by the hand of the village scribe. The seed you sent has come up. I look at it morning and evening, though once would do. I have let my water through to your field.',
  scarecrow:
    'On Monday Karmin counted them from the hut, and blamed his eyes. On Tuesday he counted again. On Wednesday he made himself walk out to the far one. It had his shirt on, and the shirt was warm.',
  duckMarch:
    '“Is it far to Brebes?” “Depends. How are you travelling?” Tarjo looked behind him. Three hundred ducks looked behind them. “As a party,” he said.',
  oldDog:
    'At five o’clock Patch got up, stretched his stiff legs and asked for the gate. We all looked at one another. The funeral chairs were still in the yard. In the end it was Mum who went.',
  tigerTrail:
    'Three prints deep, one dragged. She still had the snare on her. I crouched to measure, and saw something worse: a boot mark on top of hers, with the water only now seeping in.',
  nutmeg:
    'The first witness, the locksmith, swears that the grove was never opened. The second, his wife, swore the same before I had asked. I cut a fresh pen. Taken down at Neira, 4 March 1770.',
  dangdutBus:
    '“Here’s to the happy couple!” cried Elis, and in came the drums. The Annual Meeting of Livestock Inspectors looked up. Out in the bus, Maman folded his map and smiled.',
  nightGamelan:
    'The piece always stops one beat short, just where the gong should come. Three nights I listened from under the blanket. This morning the mallet was on my pillow.',
  grannyGhost:
    'The pastor had got as far as “rest in peace” when the lid rose off the pot. “Who made this?” said Oma. “I’m dead five minutes and you’ve all forgotten about basil.”',
  emptyBoat:
    'The boat came in by itself on the tide, with the paddles neatly stowed. Mother opened the food she had wrapped at dawn. Half the corn was left. Father always saved half for us.',
  ferryCase:
    'After Namlea the bunk next to mine was empty, with the shoes still under it. I told the purser. He ran a finger down the list and asked, very pleasantly, whether I was travelling alone.',
  sandalCase:
    '“We’re looking for a man with one leg,” said Watchman Somad. The headman pointed out that seven sandals had now gone. Somad turned pale. “We’re looking for a man with seven.”',
  porridge:
    'The rice goes in at three, and after that there is only stirring. A little before five the temple opens its doors, a bicycle ticks round the corner, and A Lin picks out the best egg.',
  lastRendang:
    'The address was in Mother’s writing, very large, to help the postman. On the lid was a note: “Keeps a month. Don’t go saving it, I can always make more.” The bus pulled out.',
  sugarDynasty:
    'Our great-grandfather left five mills, two banks and forty-two children, of whom only the mills were on speaking terms. But let us begin with the sack, which was, strictly, his brother-in-law’s.',
  courier:
    '“Take off the shawl,” said the soldier. He walked round me once, slowly, and stopped behind my neck. Daud had put in the pins himself, and his hands had been shaking. This was the first post.',
  riverSlow:
    'The boat leaves at seven, or when everybody is on. The water is brown. Towards noon there was a bend, which we had been looking forward to, and beyond it, very wide and quiet, more river.',
  frangipani:
    'I had tried the door handle, her cup, her hair. I went through them all. Then on the twelfth day I leaned on the tree she had planted, and one flower fell into her lap. She looked up.',
  catWitness:
    'The scream came at nine in the morning. I acted at once, opening an eye. At four in the afternoon, in the light of fresh evidence, I opened the other.',
  sasando:
    '“This one’s still asleep,” said Grandfather, and plucked it again. “Turn a little. Hear that?” I didn’t. No matter, he said. The sun was still over the palms, and there were only thirty-two strings.',
  twoCanoes:
    '“Eni, the truth is that I…” The canoe dipped and the signal went. The canoe rose. “…ever since.” “Again, lad!” called a man hauling nets nearby. “We missed the middle!”',
  hotelHindia:
    'The bell of Room 13 rang at midnight, though the police had sealed the door. I went up, as one does for a bell. “Porter,” said the late Mrs van Dalen, “who asked for my key on Tuesday?”',
  krakatau:
    'Fish lay flapping where the sea had been, and the whole village ran down with baskets. Not Sarah. Her grandmother had told her about this. She dropped the washing and began screaming five names.',
};
