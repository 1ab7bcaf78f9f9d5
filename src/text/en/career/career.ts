import { stars, unbrokenRupiah } from '../../amounts.ts';
import type * as id from '../../id/career/career.ts';
import type { Words } from '../../words.ts';

export const careerText: Words<Omit<typeof id.careerText, 'missingWords'>> = {
  title: 'Career',
  cancel: 'Cancel',
  places: 'Places',
  views: { toko: 'Shop', katalog: 'Catalogue', rumah: 'Home', kota: 'Town', koran: 'Diary' },
  waiting: 'waiting',
  balance: 'Balance',
  rating: (rating) => `Rating ${stars(rating)} of 5`,
  day: (day) => `Day ${day}`,
  bills: (amount) => `Bills ${amount}`,
  billsCharged: 'Shop closed',
  notices: {
    label: 'Shop news',
    waiting: 'Queue at the till',
    asker: 'Someone wants advice',
    delivery: 'Boxes are here',
    late: 'Time to close',
    ratingUp: (whole) => `Rating reached ${whole}!`,
    ratingDown: (whole) => `Rating fell below ${whole}`,
  },
  risk: {
    tonight: {
      title: 'Tonight’s bills are at risk',
      detail: (balance) =>
        `Even if your stock sells as usual, expect ${unbrokenRupiah(balance)} after tonight’s bills. A balance below zero means bankruptcy.`,
    },
    tomorrow: {
      title: 'Tomorrow’s bills are at risk',
      detail: (balance) =>
        `Even if what is left goes on stock in the morning, and it sells as usual, expect ${unbrokenRupiah(balance)} after tomorrow’s bills. A balance below zero means bankruptcy.`,
    },
    anyway: {
      order: 'Order anyway',
      build: 'Build anyway',
      hire: 'Hire anyway',
      choose: 'Choose anyway',
      buy: 'Buy anyway',
      goOn: 'Go ahead anyway',
    },
  },
  menu: {
    link: 'Menu',
    title: 'Main menu',
    backToShop: 'Back to the shop',
    resume: 'Continue',
    resumeHelp: 'Play again from one of these mornings. What came after it will be forgotten.',
    morning: (day) => `Morning of day ${day}`,
    standing: (balance, rating) => `${unbrokenRupiah(balance)}, rating ${stars(rating)}`,
    solvent: 'still safe',
    askGoBack: (day) => `Go back to the morning of day ${day}?`,
    goBackDetail: 'Your career as it stands moves to Earlier saves, in Settings.',
    confirmGoBack: 'Yes, go back',
    fresh: 'New career',
    freshHelp: 'Start again from day one, with three shelves and a little money.',
    askFresh: 'Start a new career?',
    freshDetail: (day) => `This career, now on day ${day}, moves to Earlier saves, in Settings.`,
    confirmFresh: 'Yes, start afresh',
  },
};
