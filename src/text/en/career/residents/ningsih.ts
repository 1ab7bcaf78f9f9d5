import type { Voice } from '../../../id/career/residents.ts';

export const ningsih: Voice = {
  name: 'Mbak Ningsih',
  short: 'Ningsih',
  about: 'A baker, taught by Bu Ratmi',
  lines: [
    'Perfect timing! Taste this. Be honest. But not too honest.',
    'Your business book says to know my rival. My rival is my teacher, so now what?',
    'Dough is like people. Leave it alone a while, and it grows.',
    'I saved you the edges of the sponge. That’s the part I never sell.',
  ],
  thanks: 'What, for me? I’m usually the one doing the wrapping. Thank you!',
  away: 'Out delivering. I have counted the ones on the windowsill!',
  notYet: 'That room is still raw. Wait until we’re properly baked.',
  story:
    'Gran never wrote her recipes down. I noted them on scraps of flour sack, as I remembered them. Every year another one fades.',
  favour: 'I need a strong journal, proof against butter and grandchildren.',
  ending: 'Forty recipes, all copied. I put Gran’s name on the first page. Yours is on the last.',
  epilogue: 'Mbak Ningsih passes a sponge cake round. Bu Ratmi tastes it, pauses, and asks for the recipe.',
};
