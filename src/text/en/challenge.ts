import type * as id from '../id/challenge.ts';
import { grouped, rupiah } from '../numbers.ts';
import { plural } from '../plural.ts';
import type { Words } from '../words.ts';

export const challengeText: Words<typeof id.challengeText> = {
  genre: 'challenge',
  intro: (date) => `${date} · the same luck for everyone.`,
  standing: 'About this challenge',
  notes: {
    today: 'Chase the coach’s result. Only your first attempt counts.',
    pastMidnight: 'The date has changed, but this attempt still counts. Take your time.',
    past: 'This challenge’s day has passed. You can still earn its stars, but it won’t add to a streak.',
    practice: 'This is practice. Your first attempt stands.',
    doneToday: 'Done for today. A new challenge opens at midnight in Jakarta.',
    done: 'You have finished this challenge.',
  },
  toToday: 'Go to today’s challenge',
  toUnfinished: (date, day) => `Carry on with ${date}, day ${day}`,
  from: 'from',
  pending: '…',
  streak: 'Streak',
  days: (count) => plural(count, 'day'),
  showResult: 'See result',
  titles: ['Ten days done', 'A good result!', 'A match for the coach!'],
  coachProfit: 'Coach’s profit',
  compared: (percent) => `You made ${percent}% of what the coach made with the same luck.`,
  firstCounts: (profit) => `This was practice. Your first attempt, ${rupiah(profit)}, is the one that counts.`,
  streakOf: (count) => `${grouped(count)}-day streak`,
  toReview: 'See review',
  practise: 'Practise again',
  startOver: 'Restart practice',
  share: {
    button: 'Share result',
    first: 'Share first result',
    heading: (date) => `Toko Buku Senja · Challenge of ${date}`,
    score: (profit, percent) => `Profit ${rupiah(profit)}, ${percent}% of the coach’s`,
    invitation: 'Try it with the same luck:',
    ofCoach: (percent) => `${percent}% of the coach’s profit`,
    dare: 'Can your shop outsell mine?',
  },
  badLink: 'This link isn’t recognised',
  badLinkHelp: 'It may have been cut short. Ask your friend to send it again. Your games are unchanged.',
  notYet: 'This challenge hasn’t opened yet',
  notYetHelp: (date) =>
    `The challenge of ${date} opens at midnight in Jakarta. If it should be open by now, check your device’s date.`,
  toOwn: 'Open my challenge',
};
