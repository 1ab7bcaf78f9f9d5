import type { TranslatedRequests } from '../../../id/career/requests/all.ts';

export const childrenRequests = {
  onlyMoos: {
    ask: 'My son is two. He won’t say “Mama”, but he’s fluent in baa, miaow and moo.',
    thanks: 'Ah, some fellow native speakers.',
    note: 'He pointed at every picture and did its noise. At the end he pointed at me, had a think, and said, “Mama.”',
  },
  antFuneral: {
    ask: 'My four-year-old adores anything that crawls or has a tail. She holds funerals for ants, so nothing must come to grief.',
    thanks: 'Every creature alive at the back cover? She’ll be overjoyed.',
    note: 'She kisses each character goodnight. The pages are sticky, but we haven’t had a funeral all week.',
  },
  scaredOfHens: {
    ask: 'My grandson’s from the city, still in nursery, and afraid of hens. Let him meet some creatures on paper first. No chases.',
    thanks: 'These ones can’t peck. Even he will be brave enough.',
    note: 'This morning he took the book to the coop and showed the hens the pictures. From a distance. But he showed them.',
  },
  iAmACat: {
    ask: 'Miaow. I’m four and I’m a cat. I want a book about my friends. Not at the seaside, cats don’t like wet.',
    thanks: 'Miaow! That means yes.',
    note: 'Lulu had it read to her under the table, five times. This is her paw print. She is now someone from the book. (Her mother)',
  },
  newUncle: {
    ask: 'My niece is turning three. She has asked for a live hippo. What’s the nearest you’ve got?',
    thanks: 'Wildlife that fits on a scooter. She may be open to talks.',
    note: 'She accepted, on condition that I play the animal. My knees are raw. I am the favourite uncle.',
  },
  thunderNight: {
    ask: 'When it thunders, my youngest, who’s five, shakes till morning. I need one like a hand on the back. No spirits, however nice.',
    thanks: 'So gentle. I can read this in a whisper.',
    note: 'Thunder again last night. She came in carrying the book and said, “Are you scared, Mum? Come here.”',
  },
  toneDeafDad: {
    ask: 'It’s my turn to get the baby down. His mother hums; when I try, he screams. Is there one that only needs speaking?',
    thanks: 'Drowsy, and no tune required. We’re both spared.',
    note: 'He went off on my chest. I didn’t dare move for two hours. Best two hours I’ve had, even with no feeling in my legs.',
  },
  daycareNap: {
    ask: 'I have nine toddlers at the crèche, and nap time is like a fish market. I need a sleeping spell.',
    thanks: 'So soft. This could take down all nine.',
    note: 'Eight fell asleep. The ninth put a blanket over me.',
  },
  oneMoreBook: {
    ask: 'I promised my five-year-old one whole book every night. The match starts in ten minutes.',
    thanks: 'He gets a whole book, and I get the first half.',
    note: 'Done in four minutes. He wanted it again, and again. I hear there were three goals. I don’t feel I missed much.',
  },
  allByMyself: {
    ask: 'I can read now! I’m five and I want to finish a whole book by myself, today. Not a crying one, it makes the letters wobble.',
    thanks: 'There’s only a few pages! I can do that!',
    note: 'I FINISHT IT. BY MY SELF. IS THERE MORE',
  },
  shortBreath: {
    ask: 'My grandson’s three and always after a story, but I’ve only puff for a few pages. Nothing that shows us how to make things; I just sit.',
    thanks: 'I’ve enough breath for this. And it’s just his size.',
    note: 'When I stop for air he carries on, making it up. His version is better.',
  },
  clinicJab: {
    ask: 'It’s to distract toddlers during jabs. It has to fit between the swab and the plaster. No spooks, the needle’s enough.',
    thanks: 'As quick as the injection, and more popular.',
    note: 'Twelve children, only three screams. One asked for another jab so as to hear it again.',
  },
  sameSong: {
    ask: 'My toddler has been singing the same shark song since March. Please, give him another tune. Anything well away from salt water.',
    thanks: 'A new song! On dry land! I could weep.',
    note: 'The shark has gone. Now it’s this one, forty times a day. I know I asked for it. Thank you anyway.',
  },
  spoonDrummer: {
    name: 'Jojo, aged 4',
    ask: 'I like banging things! Boom tish boom! And singing! I’m this many, four! Not a sleepy one!',
    thanks: 'It’s got a song! BOOM TISH BOOM!',
    note: 'Jojo gives a concert on the porch every evening. The neighbours have asked for your address. I have not told them. (His father)',
  },
  chickenPox: {
    ask: 'My five-year-old has chickenpox and has scowled for a week. I miss the sound of him giggling. No spooks, he’s feverish.',
    thanks: 'Utterly silly. This will get through.',
    note: 'At first only his nose twitched. Then he exploded. He clean forgot to scratch.',
  },
  stepDad: {
    ask: 'My fiancée’s daughter is four and has never smiled at me. I am prepared to look a fool.',
    thanks: 'I can do voices for this. I’ll go and practise.',
    note: 'She laughed till she fell over, then leaned on my arm as if she always had. I read that page very slowly.',
  },
  schoolPhotos: {
    name: 'Kak Anto, photographer',
    ask: 'I’m a photographer, and the nursery class will not grin. I need a secret weapon. No creatures in it, or they all pose roaring.',
    thanks: 'Ha. If it gets me, it’ll get them.',
    note: 'Thirty school portraits, tonsils visible in all. The head complained. The mothers ordered enlargements.',
  },
  babyBrother: {
    ask: 'It’s for my brother, he’s three. I ate his chocolate, so he needs making to laugh. No singing in it, he can’t stop.',
    thanks: 'This is so silly. He’ll forget all about the chocolate.',
    note: 'He laughed till he wet himself. So he’s forgiven me, but now I’m in trouble with Mum.',
  },
  drawsEveryone: {
    ask: 'At nursery they drew who lives at home, and my son asked if other people’s houses have anyone in them. Have you an example?',
    thanks: 'There. Proof that other houses come with families too.',
    note: 'He has redone his drawing. It now has us, everyone from the book, and you. You’re the purple one.',
  },
  newBaby: {
    ask: 'Our four-year-old gets a sister next month and wants to swap her for a bike. Show him the good of having kin. Nothing mournful.',
    thanks: 'Let him see this family. A bike can’t do that.',
    note: 'Afterwards he held it against his mother’s bump so the baby could see. He would still like the bike.',
  },
  farGranny: {
    ask: 'My toddler grandson lives in Germany. I want him to know what having relatives means. Nothing scary, I’m not there to hold him.',
    thanks: 'This is called a family, my darling. Granny will show you.',
    note: 'Read it to him by video before posting it. He pointed at the book, then at me, and said “Nenek”, in a German accent.',
  },
  seriousChild: {
    name: 'Banyu, aged 5',
    ask: 'I am five. I want a book about mothers, fathers or grandparents. Not a funny one. It’s an important subject.',
    thanks: 'Yes. This is important. Thank you.',
    note: 'Banyu listened to the end, then hugged each of us in order of age. No explanation was given. (His mother)',
  },
  neverSeenSea: {
    ask: 'I’m five and a half. Dad says there’s some water with no other side, and it’s salty. That’s a fib, isn’t it? Show me.',
    thanks: 'It’s real! Who put the salt in?',
    note: 'He has emptied a bag of salt into the bath. All right, we’ll go to the coast on Sunday. (His father)',
  },
  firstBeach: {
    ask: 'My little one sees a beach for the first time next week, and she distrusts waves. Introduce them nicely. Nobody chased or eaten.',
    thanks: 'She might shake hands with a sea as polite as this.',
    note: 'She’s had her rubber ring on since yesterday. Eats in it, sleeps in it. We leave in five days.',
  },
  swallowedPip: {
    name: 'Caca, aged 5',
    ask: 'I swallowed an orange pip. My brother says it’ll grow. I’m only five so I don’t know how trees work.',
    thanks: 'Oh, that’s how they grow! I want to see it all.',
    note: 'Caca is relieved, and a bit let down. She planted the next pip in a pot and apologised to the first. (Her mum)',
  },
  runningAway: {
    name: 'Dafa, aged 5',
    ask: 'I’m running away, really far. But I’m not allowed to cross the road yet. So I’ll use a book for now.',
    thanks: 'They go ever so far! I’ll go with them.',
    note: 'Dafa ran away to under the stairs with it. He was back for supper, from a great distance. We said we’d missed him. (Mum)',
  },
  pickyEater: {
    ask: 'My three-year-old eats plain rice and nothing else. Perhaps seeing it in a book would make her curious about what’s on a plate.',
    thanks: 'It all looks so tasty. What three-year-old could hold out?',
    note: 'She licked the page. Then, who knows why, she licked some tempeh. The whole family held its breath. Swallowed!',
  },
  meDoIt: {
    ask: 'My five-year-old’s motto is “Me do it!” Give her something she really can do, before she dismantles the fan.',
    thanks: 'Steps the size of her hands. The fan is saved.',
    note: 'She did it herself, tongue out. I was allowed to hold the book. I’m told I am quite a good assistant.',
  },
  underTheBed: {
    name: 'Mika, aged 5',
    ask: 'Somebody lives under my bed. You can see through him. I want a book about his cousins, for people who are five.',
    thanks: 'That looks like him! But he’s fatter.',
    note: 'Mika read it to the space under her bed. She says he liked it and sends his regards. We have not slept. (Mum and Dad)',
  },
  throwMeHigher: {
    ask: 'My grandson’s four and likes being thrown in the air till he shrieks. My back has resigned. Does any book feel the same?',
    thanks: 'Now that’s a close shave. He’ll shriek, all right.',
    note: 'He shrieked, hid in my armpit, and said, “Again!” Exactly the same, and my back is in one piece.',
  },
  beforeMe: {
    ask: 'What was there before I was born? Before Grandpa? Before Grandpa’s grandpa? With lots of pictures, I’m only six.',
    thanks: 'That’s so long ago! There wasn’t any me at all!',
    note: 'Raka asked his grandfather if he knew the people in the book. Grandpa said only some of them. (Mum)',
  },
  smallSleuth: {
    ask: 'My five-year-old interrogates everyone through a magnifying glass. Give him a case, before he finds where I keep the chocolate.',
    thanks: 'A case his own size. The chocolate is safe for now.',
    note: 'He cracked it before the last page. By teatime he’d cracked the chocolate too. I am proud, and bereft.',
  },
  magicWall: {
    ask: 'My five-year-old thinks the cash machine is just a very kind wall. Help me explain.',
    thanks: 'Good. It’s time he knew who has been filling that wall.',
    note: 'He now understands that it has to be earned. Hugs are five hundred each. I have taken out a subscription.',
  },
  whereIsGran: {
    ask: 'My daughter is four. Since the funeral she keeps smiling so that I won’t be upset. I want her to know she’s allowed to cry.',
    thanks: 'This will set us both off. That’s what we need.',
    note: 'I broke first. She watched me, and at last joined in. Afterwards we had ice cream, and the smile was her own.',
  },
} satisfies TranslatedRequests;
