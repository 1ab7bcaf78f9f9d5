interface Career7 {
  readonly day: number;
  readonly staysAtTill: boolean;
  readonly hintsFollowed: readonly string[];
  readonly books: object;
  readonly paper: object;
}

/** After the first day, the till is minded unless the player has said no, and stock is ordered. Fixed counts stay. */
export function addDefaults(career: Career7): unknown {
  const { day, staysAtTill, hintsFollowed, books, paper } = career;
  return {
    ...career,
    staysAtTill: staysAtTill || (day > 1 && !hintsFollowed.includes('till')),
    ordersItself: day > 1,
    books: { ...books, programme: { guest: 'mbahJum', titles: [], snack: null } },
    paper: { ...paper, bandsBefore: {} },
  };
}
