import type { rains as indonesian } from '../../../../id/career/scenes/festivals/rains.ts';

export const rains: typeof indonesian = {
  laron1: {
    extras: { jupri: 'Pak Jupri' },
    lines: ({ lives }) => [
      [
        'narrator',
        'The rain stops at dusk, and the flying termites rise. Every lamp is put out but one, at the watch post, over a basin of water.',
      ],
      ['baker', 'Winnow the wings and fry the rest. Tomorrow you’ll all shudder and have seconds.'],
      lives('bayu') && ['bayu', 'Save me some for bait. It’s a feast day for fish.'],
      lives('darto') && ['darto', 'A year underground, then straight for the light. I know the feeling.'],
      lives('meilan') && ['meilan', 'Don’t sweep yet! The road has gold scales.'],
      ['jupri', 'As watchman, I am not scared of the dark. I am by the lamp to guard the basin.', 'worried'],
      ['jupri', 'Is there a book with ghosts in it? So that I know the suspects.'],
    ],
    choice: {
      ask: 'Pak Jupri wants something with ghosts in it.',
      after: (_, { fits }) => [
        fits
          ? ['jupri', 'Oh, they have troubles of their own. So it was never me they were after.', 'glad']
          : ['jupri', 'No ghosts? Not one? Alhamdulillah. I mean, what a pity.', 'glad'],
      ],
    },
    outcome: 'That night the watch drum sounds every hour, and only once from fright.',
  },

  laron2: {
    extras: { jupri: 'Pak Jupri' },
    lines: ({ lives, earlier }) => [
      [
        'narrator',
        'The rain stops, the termites rise, and the basin at the watch post fills. Then the lamp flickers, and there is only water in it.',
      ],
      earlier
        ? ['jupri', `Not a ghost. Since I took “${earlier.book}” on my rounds, I am slower to accuse.`]
        : ['jupri', 'Once I’d have blamed a ghost. I’m glad you weren’t here to see it.'],
      ['baker', 'My batter is mixed, Jupri. Find them.', 'cross'],
      lives('bayu') && ['bayu', 'Why is everyone looking at me? I always have a bucket.', 'worried'],
      lives('ningsih') && ['ningsih', 'I have an alibi. It’s in the oven.'],
      lives('tiur') && ['tiur', 'The prints are recent. Small, with four toes.'],
      ['jupri', 'Nobody leave. I need a book with a mystery in it. For the procedure.'],
    ],
    choice: {
      ask: 'Pak Jupri wants something with a mystery in it.',
      after: ({ cat }, { fits }) => [
        fits
          ? ['jupri', 'In books like this, you suspect the calmest one.', 'glad']
          : ['jupri', 'No clues in it. I’ll sit down and read anyway. What’s this soft thing?'],
        ['narrator', `On the bench, ${cat ?? 'the shop’s cat'} is fast asleep, with a wing on one whisker.`],
      ],
    },
    outcome: 'The culprit is put under shop arrest. The fritters will be peanut.',
  },
};
