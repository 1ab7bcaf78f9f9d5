import type { school as indonesian } from '../../../../id/career/scenes/festivals/school.ts';

export const school: typeof indonesian = {
  sekolah1: {
    extras: { tika: 'Tika' },
    lines: ({ lives }) => [
      [
        'narrator',
        'School began on Monday, but not for Tika. This is her fourth morning hugging the gatepost, in a uniform that will fit in two years.',
      ],
      ['baker', 'I tried a doughnut. The doughnut went in. The child didn’t.'],
      lives('sari') && ['sari', 'Her seat is by the window. Seedlings always droop when moved.'],
      lives('bayu') && ['bayu', 'Don’t pull. Give her some line.'],
      ['tika', 'My goat can’t come. So who do I talk to in there?', 'worried'],
      ['tika', 'Can an animal come if it’s in a book? One for small children. I only know T.'],
    ],
    choice: {
      ask: 'Tika wants a book for small children, with an animal in it.',
      after: (_, { fits }) => [
        fits
          ? ['tika', 'There’s an animal! Don’t be scared. We’ll go in together.', 'glad']
          : ['tika', 'Not that kind. But it doesn’t know anyone either, poor thing. I’ll sit with it.'],
      ],
    },
    outcome: 'It takes both arms to hug a book. The gatepost is let go.',
  },

  sekolah2: {
    extras: { tika: 'Tika', wati: 'Bu Wati' },
    lines: ({ lives, earlier }) => [
      ['narrator', 'The first day of school. Tika walks her little brother through the gate like an old hand.'],
      earlier
        ? ['tika', `I’ve lent him “${earlier.book}”. It’s who I went in with.`, 'glad']
        : ['tika', 'I hugged that post for a week once. You didn’t see? Good.'],
      ['narrator', 'He goes in without looking back. The one hugging the post is his mother.'],
      lives('sari') && ['sari', 'Thirty in my class, and forty at the window, with the grannies.'],
      lives('ningsih') && ['ningsih', 'I came to sell cakes, and I’m out of napkins.'],
      lives('obet') && ['obet', 'Don’t cry, Mama, eh. You’ll start me off.'],
      [
        'wati',
        'The house will be so quiet until ten. Is there anything funny? Not for small children, or I’ll start again.',
        'worried',
      ],
    ],
    choice: {
      ask: 'Bu Wati wants something funny, and not for small children.',
      after: (_, { fits }) => [
        fits
          ? ['wati', 'Only page one, and… Oh dear. These are different tears.', 'glad']
          : ['wati', 'It won’t take my mind off him. But it’s just wide enough to hide behind.'],
        ['baker', 'Come and sit. Your mother had that same post.'],
      ],
    },
    outcome: 'The bell goes. Her youngest has to wait until she has finished the page.',
  },
};
