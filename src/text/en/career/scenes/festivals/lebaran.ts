import type { lebaran as indonesian } from '../../../../id/career/scenes/festivals/lebaran.ts';

export const lebaran: typeof indonesian = {
  idulfitri1: {
    lines: ({ lives, spouse, owner }) => [
      [
        'narrator',
        `After the Id prayer, every door is open. ${spouse ? `You and ${spouse.name}` : 'You'} start with the one that smells best.`,
      ],
      ['baker', `Forgive my wrongs, ${owner ?? 'dear'}. I forgive you everything, unless you refuse seconds.`, 'glad'],
      ['barber', 'Happy Lebaran! It’s not my feast, so I get round first. Six helpings so far.', 'glad'],
      lives('sari') &&
        spouse?.id !== 'sari' && ['sari', 'Come in! My class are queuing to kiss my hand. That one has been twice.'],
      lives('bayu') && spouse?.id !== 'bayu' && ['bayu', 'All square, yes? Nothing on either side, like my net.'],
      lives('ningsih') &&
        spouse?.id !== 'ningsih' && [
          'ningsih',
          'Sugeng riyadi! The biscuit tin is full of crackers. Forgive that too.',
        ],
      lives('meilan') &&
        spouse?.id !== 'meilan' && ['meilan', 'I mind the houses of those who’ve gone home. At Imlek they mind mine.'],
      lives('wulan') && spouse?.id !== 'wulan' && ['wulan', 'I’ve just knelt to Mother. Please don’t look at my eyes.'],
      [
        'narrator',
        'The last door is at the top of the hill. At Pak Gono’s hut stand twenty glasses of syrup, all full.',
      ],
      ['gono', 'I wasn’t waiting, I was thirsty. Forgive my wrongs, and above all my exaggerations.'],
      ['gono', 'And now that I’m clean, I need new ones. Is there anything tense, about the sea?'],
    ],
    choice: {
      ask: 'Pak Gono wants something tense, about the sea.',
      after: (_, { fits, book }) => [
        fits
          ? ['gono', `“${book}”! Just what happened to me. Let me read what happened.`, 'glad']
          : ['gono', 'It needs a storm, but I can supply that. The main thing is that you came up.', 'glad'],
      ],
    },
    outcome: 'The rest arrive behind you, out of breath. There aren’t enough glasses.',
  },

  idulfitri2: {
    lines: ({ lives, earlier, spouse, owner }) => [
      [
        'narrator',
        'After the Id prayer, Pak Gono doesn’t wait for guests. In a new sarong, he leads the way from door to door.',
      ],
      earlier
        ? [
            'gono',
            `You once came up with “${earlier.book}”. It has all happened to me since, so forgive me again.`,
            'glad',
          ]
        : ['gono', 'I once waited until the ants had the syrup. Then I thought: I’m an explorer.', 'glad'],
      lives('sari') &&
        spouse?.id !== 'sari' && ['sari', 'Taqabbalallahu minna wa minkum. Take some chillies, against the coconut.'],
      lives('darto') &&
        spouse?.id !== 'darto' && ['darto', 'I’m off to the graves next. Old friends need visiting too.'],
      lives('ningsih') && spouse?.id !== 'ningsih' && ['ningsih', 'Ketupat means owning up. I own up: they need salt.'],
      lives('togar') &&
        spouse?.id !== 'togar' && ['togar', 'Wait for me! At New Year you all come to mine. Where’s the rendang?'],
      lives('daeng') && spouse?.id !== 'daeng' && ['daeng', 'Come aboard! Ketupat is next door. Here we have burasa.'],
      lives('aminah') &&
        spouse?.id !== 'aminah' && ['aminah', 'Hand first. Here’s your envelope. To me you’re still seven.'],
      ['narrator', 'The last door is Bu Ratmi’s. The whole town eats here, and she hasn’t sat down since dawn.'],
      [
        'baker',
        `It was Ana who made me sit. Find me something about a family, ${owner ?? 'dear'}. No food in it. I’ve been stirring for three days.`,
      ],
    ],
    choice: {
      ask: 'Bu Ratmi wants something about a family, with no food in it.',
      after: (_, { fits }) => [
        fits
          ? ['baker', 'So other people’s families are trouble too. I thought it was just you lot.', 'glad']
          : ['baker', 'Not what I ordered. But it’s Lebaran, so you’re forgiven. Where’s that chair?', 'glad'],
      ],
    },
    outcome: 'Bu Ratmi sits. Out at the back, unasked, her guests are washing up.',
  },
};
