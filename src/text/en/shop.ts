import type * as id from '../id/shop.ts';
import type { Words } from '../words.ts';

export const bookText: Words<typeof id.bookText> = {
  novel: { icon: '📖', title: 'Cosy Novels', detail: 'Light stories for easy-going readers.' },
  business: { icon: '📊', title: 'Practical Business', detail: 'Popular with workers and shop owners.' },
  kids: { icon: '🧸', title: 'Kids’ Adventures', detail: 'Colourful books for families.' },
};

export const eventText: Words<typeof id.eventText> = {
  rain: { icon: '🌧️', title: 'Rain all day', detail: 'Fewer visitors, but those who come tend to buy more.' },
  influencer: {
    icon: '📣',
    title: 'An influencer drops by',
    detail: 'They post about your shop. Traffic soars today.',
  },
  community: { icon: '🎁', title: 'A reading group visits', detail: 'The local book club spreads the good word.' },
  repair: { icon: '🛠️', title: 'The front shelf needs repair', detail: 'The cost comes out of your cash.' },
  sunny: { icon: '☀️', title: 'Fine weather', detail: 'The streets are busy. A good day for selling.' },
};
