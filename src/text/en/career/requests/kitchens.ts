import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const kitchensRequests = {
  widowerKitchen: {
    ask: 'For fifty years the kitchen was my late wife’s. Now I stand in it and don’t know where to begin. Walk me through it.',
    thanks: 'Kitchen matters, one thing at a time. I can manage that.',
    note: 'Looking for a measure, I found her writing on a jar lid: “This one is sugar, dear.” She knew I’d get here.',
  },
  noodleDiet: {
    name: 'Yudha, a lodger',
    ask: 'Forty days on instant noodles. I’m ready to be taught anything about pots and what goes in them. No toddler books, I’m at university.',
    thanks: 'Lessons involving actual food! My insides are moved.',
    note: 'Went to the market and bought something with no wrapper. Sent Mum a photo. She replied, “Who is this?”',
  },
  dutyKitchen: {
    ask: 'They’ve put me in charge of refreshments. I need kitchen advice I can act on. It’s in two days, so nothing the size of a pillow.',
    thanks: 'Kitchen advice I can simply follow. I’m saved, and so are the guests.',
    note: 'Everyone was fed and nobody was ill. The district head took some home, which is our highest civic honour.',
  },
  dietMisery: {
    ask: 'I’m on a diet. Let my eyes do the snacking, with guffaws, which burn calories. No instructions, or I’ll follow them.',
    thanks: 'I’m hungry and tickled at once. This must count as exercise.',
    note: 'Lost half a pound laughing. Put on two afterwards. The book is not to blame.',
  },
  sternChef: {
    name: 'Nia, kitchen trainee',
    ask: 'Nobody has ever seen Chef’s teeth. We’ve clubbed together: it must be about grub and crack him up. Not a child’s book, we need our jobs.',
    thanks: 'His world, gone daft. If this fails, nothing will work.',
    note: 'There was an odd noise from the cold room. We thought it was the compressor. It was Chef. Lovely teeth, actually.',
  },
  burntRice: {
    ask: 'My cooking is the joke of the street. I want my turn laughing at other people’s meals. No courting, it puts me off my dinner.',
    thanks: 'Ha! My kitchen’s quite orderly by comparison.',
    note: 'So absorbed that I burnt the tempeh again. But this time I was the first to laugh.',
  },
  emptyTable: {
    ask: 'Our table used to be crammed, and now it’s one plate. I miss parents and children all crowding round the pot.',
    thanks: 'Home cooking, and a family to go with it. I’ll just squeeze in.',
    note: 'Without thinking I cooked for eight. I had to ring the children. Eleven came.',
  },
  newInLaw: {
    ask: 'My in-laws say everything through cooking, and I don’t speak it yet. Is there a primer? Nothing that’ll set me blubbing.',
    thanks: 'This family speaks in side dishes too. I’ve found my dictionary.',
    note: 'I understand now. Yesterday my mother-in-law put the drumstick on my plate without a word. I’m in.',
  },
  sistersRecipe: {
    ask: 'My sister and I aren’t speaking, over Mama’s recipe. I want to send her one about relatives and stoves. Not a child’s, she’d take it as a dig.',
    thanks: 'So other families come down to cooking too. She’ll understand.',
    note: 'She rang. No apology, just “It’s dried shrimp.” I have waited two years for those words.',
  },
  riceCooker: {
    ask: 'I want one that makes my mouth water and is done when the rice is.',
    thanks: 'Tasty, and a small helping. One potful exactly.',
    note: 'Finished just as the cooker clicked. I only had crackers to go with it, but I felt I’d been to a wedding.',
  },
  oldMenus: {
    ask: 'Whenever I see an old portrait I only wonder one thing: what did they have for dinner?',
    thanks: 'What was on their plates! At last somebody says.',
    note: 'Great-grandfather’s portrait seems friendlier now. That terrible stare may just be a man waiting for lunch.',
  },
  cookingShows: {
    ask: 'I love those cookery contests, when the clock’s running out and everyone is shrieking. My television has broken.',
    thanks: 'A kitchen in crisis! Let me get my chair.',
    note: 'I shouted “Hurry!” until the neighbours came round. The repair man can take his time.',
  },
  birthTrees: {
    ask: 'Dad planted a tree for each of us, and mostly talks to the trees. Is there one about growing things and kin? Nothing alarming.',
    thanks: 'A family with a garden attached. Put it in plants and Dad understands.',
    note: 'I read it under my tree. Dad came by, stopped, and told the tree he was proud of it. I heard, Dad.',
  },
  highRise: {
    ask: 'I live on the 19th floor and my window faces a window. I want to sit quite still among green things.',
    thanks: 'How still it is. I can smell wet earth from here.',
    note: 'I bought one pot of ivy. This morning the window opposite put out a pot too. Between us we have a forest.',
  },
  hotTemper: {
    ask: 'The doctor says I’m to stop shouting and start looking at leaves. Find me that! Sorry. And not a children’s book!',
    thanks: 'All leaves. Very peaceful. Right. Thank you.',
    note: 'A motorbike cut me up today and I merely thought, he too is growing. My wife wants me seen by the doctor again.',
  },
  cactusKiller: {
    ask: 'I have killed a cactus. Twice. Tell me, in order, from the start, how to keep something alive and green.',
    thanks: 'If only those two cactuses could see me now.',
    note: 'Day three and no casualties. I visit every hour, but this time with my hands behind my back.',
  },
  vacantLot: {
    name: 'Pak Mulyadi, street warden',
    ask: 'The street voted to start growing things, then all looked at me. I need to seem to know how. No picture books for tots.',
    thanks: 'It’s all in order. I need only say it with authority.',
    note: 'Learned it overnight. Everyone nodded along. Old Karyo, fifty years a farmer, winked and didn’t give me away.',
  },
  giftSeeds: {
    ask: 'I want to grow something for Mum’s birthday but I don’t know how. Not loads of pages, or the birthday will be over.',
    thanks: 'You just follow the numbers! Don’t tell Mum.',
    note: 'Nothing’s come up yet, so I gave her the tub. She says it’s the first present she’s had that is still on its way.',
  },
  durianWait: {
    ask: 'I’ve just planted a durian. It fruits in eight years. I need something on a similar subject to read under it meanwhile.',
    thanks: 'All this, about things growing. The durian may finish first.',
    note: 'I am on chapter two and it is on leaf three. Neither of us is rushing.',
  },
  whoPlanted: {
    ask: 'The tree in my yard is older than the republic. It makes me wonder about people back then and what they grew.',
    thanks: 'My tree may have known the gardens of those days personally.',
    note: 'I’ve planted another beside it, for somebody to wonder about in a hundred years.',
  },
  hoseTime: {
    ask: 'I’m a gardener. I’d like something in my own line, that I can finish while the water tank fills.',
    thanks: 'My subject, and no time at all. Much obliged.',
    note: 'Finished it and started again. The tank overflowed. The lawn has never looked better.',
  },
  tiredOfPeople: {
    name: 'Mbak Rini, customer service',
    ask: 'Sixty-three humans have shouted at me today. I would like to be with another species, one that keeps its voice down.',
    thanks: 'No creature this peaceful would ask to speak to my manager.',
    note: 'Read it on the floor, still in uniform. Next day the first caller yelled, and I pictured him with fur. It went well.',
  },
  soldTheCows: {
    ask: 'My livestock’s all been sold. I could only ever drop off hearing them breathe. It’s hard now.',
    thanks: 'Such peaceful creatures. It’s like the shed after midnight.',
    note: 'Fell asleep with it on my chest. Got up at dawn to do the feeding, then remembered. No matter. It was a good sleep.',
  },
  vetWaiting: {
    ask: 'My cat’s in surgery; they say it won’t be long. Keep me company with some other creature, just till then. Nothing sad. Please.',
    thanks: 'This one’s all right at the end? And soon? Okay. I’ll hold on to him.',
    note: 'He’s all right! It was rubber bands, eleven of them. He is now sitting on the book.',
  },
  gooseVictim: {
    name: 'Pak Yanto, postman',
    ask: 'The same goose chases me every day. I would dearly love a laugh at the expense of its kind, or any of their cousins.',
    thanks: 'Ha! So they’re all like that.',
    note: 'Got chased again and burst out laughing. The goose stopped, offended. One-nil.',
  },
  vetStudent: {
    name: 'Tiwi, trainee vet',
    ask: 'I know every bone in a cow and I’ve forgotten why I liked the beasts. Remind me how absurd they are. Not a toddler’s book.',
    thanks: 'This is the behaviour they leave out of the textbook.',
    note: 'A goat ate my exam card during the practical. Last week I’d have cried. Today I kissed its forehead.',
  },
  emptyBowl: {
    ask: 'My Manis died on Tuesday. People say she was only a cat. I want to weep with a book that knows there’s no “only” about it.',
    thanks: 'This one understands. I’ll do my crying at home.',
    note: 'I cried as much as I needed to. I’ve washed her bowl at last. I haven’t put it away, but I’ve washed it.',
  },
  toughUncle: {
    ask: 'War films do nothing to me. But if something on four legs suffers, I’m finished. I fancy being finished. No baby books, I’ve got tattoos.',
    thanks: 'Oh no. Just wrap it, and don’t look at my face.',
    note: 'The lads thought I’d been tear-gassed. The depot now has three cats.',
  },
  zooHoliday: {
    ask: 'We’ve a month off school, and books with creatures in always run out in a day. Which one doesn’t?',
    thanks: 'It’s so heavy! And there’s fur in it? Brilliant!',
    note: 'Day two and the bookmark’s still near the front! We weighed it, and it beats the cat.',
  },
} satisfies TranslatedRequests;
