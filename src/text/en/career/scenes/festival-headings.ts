import type { festivalHeadings as indonesian } from '../../../id/career/scenes/festival-headings.ts';

export const festivalHeadings: typeof indonesian = {
  sekolah1: { title: 'Tika’s first day', invitation: 'A new girl won’t go in to school.' },
  sekolah2: { title: 'The first day of school', invitation: 'Someone is hugging the gatepost again.' },
  agustusan1: { title: '17 Agustus: last place', invitation: 'Your shop has a stall at the games.' },
  agustusan2: { title: '17 Agustus: the greased pole', invitation: 'The winner gets a book.' },
  pasarmalam1: { title: 'Night fair: the wall of death', invitation: 'Its rider can’t sleep.' },
  pasarmalam2: { title: 'Night fair: the last lap', invitation: 'The rider has news.' },
  sumpah1: { title: 'Youth Pledge: one language', invitation: 'The boy who reads it is missing.' },
  sumpah2: { title: 'Youth Pledge: two readers', invitation: 'One of them is still shaking.' },
  laron1: { title: 'Termite night: one lamp', invitation: 'Bring a basin to the watch post.' },
  laron2: { title: 'Termite night: the basin case', invitation: 'The watchman needs help.' },
  tahunbaru1: { title: 'New Year’s Eve: on duty', invitation: 'There is corn on the grill outside the clinic.' },
  tahunbaru2: { title: 'New Year’s Eve: a birthday', invitation: 'Someone has no present yet.' },
  takbiran1: { title: 'Takbiran: every engine', invitation: 'Mak Tonah is waiting for her son.' },
  takbiran2: { title: 'Takbiran: on the road', invitation: 'Mak Tonah has too many ketupat.' },
  idulfitri1: { title: 'Idulfitri: from door to door', invitation: 'Come round the houses, and be forgiven.' },
  idulfitri2: { title: 'Idulfitri: the last door', invitation: 'Pak Gono leads the way.' },
};
