import type { RareTitleId } from '../../../../sim/career/content/titles.ts';

export const rareOpeningLines: Record<RareTitleId, string> = {
  laGaligo:
    '…and so the Welenreng tree fell, and rose a golden ship. Seven nights Sawerigading did not sleep, his prow towards We Cudai. (The beginning is at another house. Give them the copyist’s regards.)',
  hangTuah:
    'Now it is told that seven pirate boats stood in at the river mouth, and the boys of Malacca were but five. Then said Tuah, “Art thou afraid, Jebat?” And Jebat said, “Not while we are on one side.”',
  panji:
    'In Daha, it is said, the princess’s bed was found empty, and her long hair lying on the pillow. So Prince Panji changed his name and took the road. That same day, a new knight was seen in the land.',
  calonArang:
    'No man in Girah dared ask for Ratna Manggali. So her mother combed the girl’s hair until she slept, then let down her own, and walked to the burning ground. One by one, the dogs stopped barking.',
  sriTanjung:
    'This is a song for those who were not believed. “If the river runs foul, my love, the king spoke true. If it runs sweet, do not grieve too long.” And she herself held her hair out of the way.',
  kancil:
    'One day Mouse Deer was hungry, and the guavas were over the river. “Crocodiles! The King wants you counted!” “What do we get?” “A number each,” said Mouse Deer. And they fought to be first.',
  moonSongs:
    'The first song, for a nurse, walking. Round moon over the banyan tree, tops and cowries put away. Sleep, little lord, and sleep, little wind; the courtyard will keep for another day.',
  kabayan:
    '“Kabayan! The sun’s been up for hours!” “Well, Father-in-law, it went to bed before me.” “That field needs digging!” “Is it going somewhere?” “Of course not!” “Well, then.”',
  seaLaw:
    'This is the first article, concerning freight. The farther the port, the more is owed on each hundred. Let it be agreed while the ship is yet tied up, for at sea no two men remember alike.',
  palaceKitchen:
    'The First Dish, for when His Highness wants only a little something. Take forty fowls, a load of coconuts and a peck of coriander. Pound from the dawn drum. This serves one.',
  herbal:
    'May nothing hinder. The sage sat still, and Banyan came to him and bowed. “I am Banyan. My leaves are cool. Plant me where there is room, and pick only what you need. I shall be here.”',
  minersSongs:
    'Twelve went down and eleven came up, and who wants a lighter chain? The overseer calls your number, friend; we will keep the name. (Rest here for two beats. That part is taken.)',
};
