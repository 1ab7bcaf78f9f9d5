import type * as id from '../../../id/career/year/gardens.ts';
import type { Words } from '../../../words.ts';

export const gardenText: Words<typeof id.gardenText> = {
  cemara: {
    keeper: 'Ipung, aged 8',
    letters: [
      'Thank you for the mat. It is under the tree. I am in charge because I live nearest and Dad is away on a ship so I am used to it. Please send a book about animals. We only have chickens here and we know them already.',
      'The animal book came! The mat was full and some people got a root. Mum listened while she winnowed the rice but she didn’t say anything. She hasn’t laughed since Dad went. Have you got a very funny one? It needs to be strong.',
      'IT WORKED. Mum laughed till the rice went all over the mat. Now the problem is the big kids stay till dark and won’t take turns. Send a ghost story so they go home earlier. But we need a roof first. The tree is creepy enough.',
      'The hut is great and the ghost book worked. It got me too so I slept with Mum. It turns out she wakes up when it’s windy and thinks about the ship. I have never seen the sea. Is there a book of it? I want to know where Dad works.',
      'The sea is bigger than the reservoir. I read it in the hut till I knew it and now I’m not cross that Dad takes so long. Next please a book that teaches you how to do something, anything. I want to show him. PS the shelves are full.',
      'The hall is so big I have two voices! I followed the how-to book step by step and I can nearly do it. News: Dad’s ship is in. I have sort of forgotten what it’s like being three of us. Please send a book about a family, for practice.',
      'I hadn’t finished the family book and Dad came. I got shy and hid in the hall and pretended to read. He sat down by me and said, where are we up to? So I read it to him. You don’t need practice. I am having some time off being in charge. Ipung.',
    ],
    notQuite:
      'We opened the crate, thank you. It isn’t the right kind but Mum says I mustn’t say that. So please read my last letter again, slowly.',
  },
  sawahan: {
    keeper: 'Pak Tarmo',
    letters: [
      'I am Tarmo. Farmer. Age 61. New to letters. Thank you for the mat under the tamarind. Please send a book on plants. I know what it will say. That leaves only the words.',
      'Plant book done. With a finger. I am the oldest on the mat and the slowest. I must own up. My wife gave me a letter before we wed. I made as if to read it. I have it still. Please send a love story, so I know the words.',
      'The love story made my ears hot. I read it at the edge of the mat, facing the field. I dare not open the letter yet. My wife asks where I keep going. Please send a book about food, so I have something to bring home. A roof too, if you can.',
      'The hut is good shade. I read the food book aloud in the kitchen, and my wife forgot to stir. But disaster: the letter I kept in the granary is gone! No rat can open a tin. Send me a book about solving a mystery.',
      'Thanks to that mystery, I questioned everyone in this crowded hut. It was my wife. For forty years she has known I couldn’t read, and never said. I get the letter back when I have finished one really thick book. Kindly send it.',
      'I finished the thick book in the new hall, without the finger. The letter turns out to be one line: “I will, if you take me somewhere far now and then.” The farthest I have ever taken her is the rice mill. A book about travelling, please. Quickly.',
      'We read the travel book together, and I have left the hall key with a neighbour. I am writing this on a train. I read out the name of every station, and she pretends to be ashamed. I have answered her letter, on the back of the ticket. That one is not for you.',
    ],
    notQuite:
      'Crate came. Thank you. I spelt it out twice in case the fault was mine. It is not what I asked for. No harm. Some fields you have to sow again.',
  },
  kaliwatu: {
    keeper: 'Narti',
    letters: [
      'I’ve spread the mat under the fig tree, as far from the hammers as I could. Thank you. My father, who breaks stone, says you can’t eat books. Nor stones, I said. Send us one about money. I have doubts about the lorry owner’s sums.',
      'The money book gave us the nerve to do the sums again, right there on the mat. The lorry is bigger than its receipt! Pay is up. Now the stonecutters want to read too, but their break lasts one cigarette. Have you anything thin?',
      'The thin one is a hit, over before the coffee cools. Only Father sits with his back to the mat. He has found a carved stone in the river and can’t bring himself to break it. He won’t ask, so I will: a book about long ago? And somewhere out of the dust?',
      'The book about long ago left the hut one night and came back with Father’s thumbprint. He has scrubbed the carving: it’s a drummer. “A stonecutter made that,” he said. His hammer has started keeping time. Send us something with music in it.',
      'Since the music book, the whole riverbank sings as it works. Father has bought a chisel, and is making something under a tarpaulin. The hut is packed with people trying to peep. Please send a book with more suspense in it than that tarpaulin.',
      'They were all holding their breath over your book, so nobody saw Father cart his work into the new hall. Carved stone stools, shin high. At five I was already breaking gravel beside him. We need a book for children that small.',
      'The little ones’ book has come, and every stool in the hall is taken. Their small hammers are bookends now. On the last stool I found my own name, finely cut. “Twenty years late,” said Father. I sat down. My knees reached my chin. It fits.',
    ],
    notQuite:
      'Thank you for the crate. Father says a good stone can still be the wrong shape for the gap. This isn’t quite what we asked for. We’ll watch for the next cart.',
  },
};

export const yearEndText: Words<typeof id.yearEndText> = [
  'The last bus has taken the homecomers down the hill, and the jars hold only crumbs. You sweep the shop slowly. It is when you shut the door that you notice: at some point your shoulder learned exactly how hard to push.',
  'The spare mattresses are rolled up, and the valley can hear its river again. At the bus stop someone asked when you would be going home yourself. You were puzzled, and then pointed up the hill, to the window where you had left the light on.',
  'The ketupat wrappers are drying on the fence. On trains and ferries tonight, books from your shelves are travelling away between the rendang and the laundry. Some won’t be back. You begin to understand Ana. Across the road, a school uniform is out to air.',
];
