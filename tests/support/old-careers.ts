// What an old save must still hold today. It is written apart from the migrations, so that it can disagree with them.
import { expect } from 'vitest';

const under = (from, to, names) => names.map((name) => [`${from}.${name}`, `${to}.${name}`]);

/** By the format that moved them: the old path, the new one, and how the value changed, if it did. */
const MOVES = {
  7: [
    ['growth.achieved', 'goals.achieved'],
    ['home.extensions', 'home.rooms'],
    ...under('town', 'goals', ['quests', 'ending']),
    ...under('town', 'villages', ['trip', 'delivered', 'parcels', 'works']),
    ['town.villagesSeen', 'villages.seen'],
    ['town.solved', 'mine.solved'],
    ['town.keepsakes', 'home.keepsakes'],
    ...under('year', 'paper', ['deal', 'bulkOrder']),
    ...under('year', 'growth', ['extensions', 'readers']),
    ['year.gardens', 'villages.gardens'],
    ['year.greetedOn', 'town.greetedOn'],
    ['year.judgement', 'report.reckoning'],
    ['year.evening', 'books.readingEvening', (evening) => evening && withGains(evening)],
    ['year.clippings', 'paper.clippings', (clippings) => clippings.map(withGains)],
  ],
};

function withGains({ cash, copies, title, loyalReaders, ...rest }) {
  const gains = {
    money: cash,
    copies: copies && [expect.any(String), copies],
    titles: title && [title],
    loyalReaders,
  };
  return { ...rest, gains: Object.fromEntries(Object.entries(gains).filter(([, value]) => value)) };
}

function refiled(old, format) {
  const career = structuredClone(old);
  const moves = Object.entries(MOVES).flatMap(([since, moved]) => (format < Number(since) ? moved : []));
  for (const [from, to, change = (value) => value] of moves) {
    const [[oldPart, oldName], [part, name]] = [from.split('.'), to.split('.')];
    const value = career[oldPart]?.[oldName];
    if (value === undefined) continue;
    delete career[oldPart][oldName];
    // A first day has no report to hold its lack of a reckoning.
    if (value !== null || career[part] !== null) career[part] = { ...career[part], [name]: change(value) };
  }
  // Since format 8 the till is minded after the first day, unless the player had chosen otherwise.
  if (format < 8 && old.day > 1 && old.staysAtTill === false) career.staysAtTill = !old.hintsFollowed.includes('till');
  return career;
}

/** Every value of a stored career and its mornings, where it is filed today. For `toMatchObject`. */
export function asFiledToday({ format, state }) {
  return {
    ...state,
    career: refiled(state.career, format),
    mornings: state.mornings.map((morning) => refiled(morning, format)),
    lastSolvent: refiled(state.lastSolvent, format),
  };
}
