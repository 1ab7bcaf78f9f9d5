import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const businessOpeningLines: Record<TitleIdOn<'business'>, string> = {
  warungBooks:
    'Step 1: put the curry on. Step 2: while you wait, count the fritters. Step 3: count them again, because Parjo has come in and his cheeks don’t match.',
  cloveAudit:
    'Picked: eleven tons. Entered: seven. “They shrink as they dry,” said Uncle Ventje. I brought a calculator to Sunday lunch, and for the first time ever, six people offered to say grace.',
  fishMarket:
    'We got there before the sky did. Mother spread the tarpaulin, poured coffee into the flask lid and had me listen. She knew each boat by its engine, and by how slowly it came, the price of tuna.',
  failedCakes:
    'Tip 1. Don’t cry over the tin, darling, it’s damp enough. Turn the cake over. Look at that bottom: flat, smooth, innocent of everything. From now on, that is the top.',
  smileFirst:
    'Raise both corners of the mouth (Fig. 1). No, that is how one bites. Once you have it, hold, turn to your brother, and repeat after me: “And where might the petty cash have got to?”',
  oneRupiah:
    'The left column ended in a seven, the right in a six. I smiled, opened the window and put the kettle on. Somewhere between January and June, a very small thing was waiting to be fetched.',
  cargo:
    'Two hundred tons of copra, all on credit. Off Selayar the water in the hold was at my ankles; by dusk, my knees. The mate asked if we should dump it. Behind him the sky had come up like a bruise.',
  saltedGold:
    'Gold from a mountain has sharp edges. Gold from a river is worn round. Under my lens, in the core that had made us all rich, every grain was round. Then someone switched off the corridor light.',
  woodType:
    'Grandfather bought the type in 1912, and it had married half the town. For the last job Father needed only six letters. He was a long time looking for the D, though it was in his hand.',
  stoneMortar:
    'First, go to the river and sit down. Tap the stones within reach. If one sounds hoarse, let it be; it is cracked inside. If one rings, carry it home. That is enough for today.',
  tuyulAudit:
    'Finding 1.1. The interviewee (bald, 40 cm, loincloth) denies taking the cash. Finding 1.2. The interviewee asks whether we also deal with holiday pay. Finding 1.3. Our pen has gone.',
  peddler:
    'I left Tasik in 1931 with twelve pans on a pole. My customers could not read, so I chalked what they owed on their own kitchen doorposts and walked on. Not one mark was ever rubbed out.',
  patientGrower:
    'Day 1. Plant nothing yet. Pick up a handful of your soil, smell it and put it back. Notice where the sun falls this morning, and where it has got to by four. Until tomorrow.',
  openEveryDay:
    'Sweep your step, and a bit of next door’s. Have change ready. Write prices in ink and debts in pencil. If nobody has come by noon, never mind. They are on their way.',
  catfish:
    'You will need a tarpaulin, a thousand fry and spare trousers. Why trousers, you ask, when I shall only be feeding them from the side? Hold on to that thought. Hold it above your head.',
  chilliPots:
    'Take the biscuit tin that never has biscuits in it. Punch five holes in the bottom and fill with soil. Now slit the reddest chilli in the kitchen. You are looking at a year’s sambal.',
  spiceRoute:
    'For half the year the wind blows east, and for half, west. A merchant one day late had to wait six months, rent a shed and borrow. It is the argument of this book that our cities began as that delay.',
  sotoMap:
    'Further to Instruction 14, re inspection of the bridge at Lamongan, I have the honour to report that the broth is structurally sound. The bridge was crossed on the way there.',
  weddingBand:
    'When a guest climbs on stage and says, “I do it in C,” pay no attention. It is merely a letter he has heard of. Wait until he opens his mouth, then give chase. For mileage, see Chapter 2.',
  recordLabel:
    'The house in Solo fetched one recording machine and five hundred discs. Eleven sold. The rest he dusted every Sunday, one at a time, so as to be ready when people started asking.',
  jointAccount:
    'Step 1: let go of each other, as you will need to hold pencils. Write down what you earn and what you owe, then swap papers. Still in love? Good. Step 2 is much easier.',
  noodleRivals:
    'On Monday she hung out a banner: CRAB NOODLES 20,000. On Tuesday I went to 19. By Saturday we were both at seven, and I crossed the road for lunch, it being cheaper than eating my own.',
  cashFriday:
    'Monday, 8.10. In the bank: four million. Friday’s payroll: six hundred million. Through the glass, Sumi on machine three holds up her boy’s new school shoes. I smile back. The phone starts.',
  beekeeper:
    'Approach from the side, so as not to stand in their door. Breathe like someone who needs nothing. And plant some flowers before you raise the matter of honey. One does not attend empty-handed.',
  nightShift:
    'Guard’s log, Thursday. 23.00, building empty, lift switched off. 23.40, lift going up. 23.41, time clock on 13 says “Thank you.” 23.55, desk phone. She would like someone to walk her out.',
  remittance:
    'The first wage became the foundations, the second a wall. I left while Nisa was asleep, so that she wouldn’t cry. Every dress I have sent her since has been too small.',
  seaweed:
    'This garden needs no watering. Take 25 metres of rope and tie on a cutting every handspan. Your hours are set by the moon (Table 1). Your price need not be set by the middleman (Table 2).',
  teaEstate:
    'Two leaves and a bud: that was the rule of the estate. One misty morning in 1905, Enah’s basket came to nineteen pounds. The new weigher looked at her, looked at the scale, and wrote twenty.',
  secretSauce:
    'On Lantern Night, 1934, Papa opened the safe and found only a smell of soya beans. He sat down and looked at the five of us. “From tomorrow,” he said, “I shall be dining with each of you in turn.”',
  truckWisdom:
    '“I MAY BE SLOW BUT I AM IN FRONT OF YOU, LIKE MANAGEMENT.” (Palm-oil lorry, Sipirok hill. The author was able to reflect on this for three hours.)',
  packLight:
    'Lay out everything you mean to take. Put half back. Split your money three ways: purse, sock, and somewhere even you can’t face looking. Your mother’s dried fish goes in. That isn’t luggage.',
  horseCart:
    'I got her cheap at Masbagik market in 1952, because she was thin. In twenty years I used the whip for nothing but keeping the flies off her. I still wake at four to cut her grass.',
  pearlDiver:
    'We opened the crate for the buyer from Kobe, and four billion rupiah rolled out in marbles. Only three of us knew where the harvest boat had sunk. I would dive. The other two would mind my air.',
  fluteMaker:
    'Plant one cane near water, my boy, and leave it three years. Let the wind give it its first lessons. By the time we come to bore the six holes, it will know half the tune.',
  catering:
    'At 6.15 the blue flame shrank, coughed and went out. Two thousand boxes stood empty. “Mum,” said my youngest, “why is the floor cold?” I looked down. My sandal was floating towards the door.',
  pawnshop:
    'No. 88. Ring, gold, two grams, engraved with a name. Borrower drowned in the Kapuas on the 9th. On the 30th he queued as usual, and apologised that the money was wet.',
};
