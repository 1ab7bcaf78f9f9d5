import type * as id from '../id/invitation.ts';
import type { Words } from '../words.ts';

export const invitationText: Words<typeof id.invitationText> = {
  title: 'How about a shop that outlasts day ten?',
  detail:
    'In Career, readers come in for advice and over a hundred titles wait to be found. The cat has already moved in.',
  begin: 'Begin a career',
};
