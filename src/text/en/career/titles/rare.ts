import type { RareTitleId } from '../../../../sim/career/content/titles.ts';

export const rareTitles: Record<RareTitleId, Record<'name' | 'blurb', string>> = {
  laGaligo: {
    name: 'La Galigo',
    blurb:
      'Sawerigading sails the ocean, realm after realm, to win the hand of We Cudai. So long that nobody has ever owned the whole of it.',
  },
  hangTuah: {
    name: 'The Tale of Hang Tuah',
    blurb:
      'Malacca, the 15th century. The admiral leads his fleet from battle to battle, then must duel his best friend. Many hundreds of breathless leaves.',
  },
  panji: {
    name: 'The Tales of Panji',
    blurb:
      'In the days of the Kediri kings, a prince roams the land for his vanished love. Where has she gone, and who is that strange knight, really?',
  },
  calonArang: {
    name: 'Calon Arang',
    blurb:
      'In King Airlangga’s reign, a widow raises the graveyard’s demons to avenge her slighted daughter. It can still make your skin crawl.',
  },
  sriTanjung: {
    name: 'Sri Tanjung',
    blurb:
      'Slandered, she dies by the hand of the man she loves. Her ghost reaches the gates of the dead, and the river turns fragrant. Few leaves, many tears.',
  },
  kancil: {
    name: 'The Tales of Mouse Deer',
    blurb:
      'Mouse Deer lines the crocodiles up for a census, then strolls across on their backs. No small child has yet kept a straight face.',
  },
  moonSongs: {
    name: 'Songs for a Full Moon',
    blurb:
      'Lullabies noted down at court in 1870, with pictures of how children lived then. Sung softly, they can still send a baby off.',
  },
  kabayan: {
    name: 'Si Kabayan',
    blurb:
      'The laziest man in Sunda against the least patient father-in-law. Brief jokes in a thin book, since Kabayan couldn’t be bothered to go on.',
  },
  seaLaw: {
    name: 'The Sea Code of Wajo',
    blurb:
      'A handbook of ocean trade from 1676: how to set freight rates, split profits and collect a debt. You could follow it tomorrow morning.',
  },
  palaceKitchen: {
    name: 'The Palace Kitchen Book',
    blurb:
      'A thousand and one recipes from an 18th-century sultan’s feasts, with every measure and step. It took two servants to lift.',
  },
  herbal: {
    name: 'The Taru Pramana',
    blurb:
      'One by one the trees step up and softly explain how to grow and use them. The healing of Bali centuries ago; just reading it settles you.',
  },
  minersSongs: {
    name: 'Songs of the Chained Men',
    blurb:
      'What convict miners sang in the 1890s for friends who never came up. The ghosts take the second part. Nobody gets through it without weeping.',
  },
};
