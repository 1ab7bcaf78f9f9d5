import type { AnaText } from '../../id/career/ana.ts';

export const anaText: AnaText = {
  pages: {
    laGaligo:
      'Nobody owns all of La Galigo. Each house keeps a piece, so they have to go visiting. I stole the idea, and let my favourites go, each to a different pair of hands. The shop looks bare, but people have a reason to knock on doors. My own piece is inside the hill, ten levels short of the bottom.',
    hangTuah:
      'Gono took the admiral’s side, I took the friend’s, and we didn’t speak for a month. He made peace by lending me a table. I daren’t return it, in case that cancels the peace. He is the one with the key to the mine. Bring him a lantern you made yourself, and hear his tall tales out. Half of them are true.',
    panji:
      'Everyone in this book is in disguise, so I’ll own up too. I came here as the mine’s pay clerk, and put a page of a serial in every wage packet. When the men began asking what happened next before counting their money, I resigned and opened a shop. I still go down by my payday route, past the old lift on level 20.',
    sriTanjung:
      'I gave this to Marsih a week after the roof fell on her husband. She had asked for something funny. I thought I knew better. She never came in again, and ever since I have let people finish their sentences. His helmet is in a niche on level 40. Dust it for me as you go by. I always stop there.',
    kancil:
      'Ratmi, aged seven, tried to smuggle this out under her blouse. I said even Mouse Deer pays: one story, one cake. You could have driven nails with the first. I ate one a week until they were good. Take his advice down the mine, where most things in your way can be got round. The whistler on level 6 is a friend.',
    kabayan:
      'People think me industrious, but I studied under Kabayan. I never copied out the catalogue. I used its cards as bookmarks, and off they went with the books. Sorry, that has made work for you. Have a tip in exchange: the best nap in the valley is on level 65, under the dinosaur’s ribs. From there it’s only 25 more.',
    seaLaw:
      'The captains of Wajo say that debts must be collected. It’s the only article I break. Koh Lim had this out for eleven years, learned it by heart, and used it to argue up the wages of his whole shift. How could I fine him? He is still happily at it on level 82. When you meet him, my door is eight levels on.',
    palaceKitchen:
      'Of these 1,001 recipes I have tried forty and burnt forty. Aminah eats them every Thursday without a murmur, then gets her revenge in tonic. If you smell the mine under the house, that’s my iron door. Don’t bother with a crowbar. The bolt is on the far side, so you’ll have to go round by the hill.',
    moonSongs:
      'Yu Ijah’s baby wouldn’t sleep when she was on nights. So she sang these songs from under these trees, up the air pipe, and I sat at the top end with the baby. I had no children of my own, but half this town has given me a dead arm. Sit a while. It is another 75 levels to my place.',
    calonArang:
      'When the mine closed I was as angry as this widow, and could have cursed everyone who left. I locked the shop for three days. On the fourth a boy was on the step with a borrowed book, his bus waiting. Keep it, I said. That was the first. I’m leaving my temper here with the patient ones. It’s too heavy for 50 more levels.',
    minersSongs:
      'Karto borrowed two romances and asked if they ended happily. Read them and see, I said. Next day he didn’t come up. What would it have cost me? So I have brought these songs down to his niche, and told him: they get married, Karto, in both. Whoever finds this, keep going down. If you can hear a second voice, you aren’t lost.',
    herbal:
      'I have asked every tree in this book about knees. They agree with Aminah: stop climbing down mines. So this is the last time. Mother Dinosaur here sits by her eggs with no idea who will come out, and I know how she feels. I have a blank cassette with me and 25 levels to go. I still don’t know what to say to you.',
  },
  together:
    'You lay the eight pages side by side, and their numbers make a road: the whistler, the lift, the niches, the dinosaur, Koh Lim. Ana let her books go so that whoever gathered them would have to meet the whole town. What was left she kept herself, in a bunker on level 90 of the mine.',
  letter: {
    title: 'A parcel from Ana',
    body: 'To whoever has my shop. I left this parcel to be delivered once the place was alive again, so well done! Here are some of my hundred-odd titles. The rest are still out gallivanting. Readers will start asking you for advice now. Hear each person out, then fetch them a book, from the table or the shelves. If it fits, make them sign its card. You will sometimes be wrong. I made a career of it. Ana.',
  },
};
