import type { Lines, StageWords } from '../../script.ts';
import type { Voices } from '../../voice.ts';
import { aminah } from './residents/aminah.ts';
import { arif } from './residents/arif.ts';
import { bayu } from './residents/bayu.ts';
import { daeng } from './residents/daeng.ts';
import { darto } from './residents/darto.ts';
import { laras } from './residents/laras.ts';
import { made } from './residents/made.ts';
import { meilan } from './residents/meilan.ts';
import { ningsih } from './residents/ningsih.ts';
import { obet } from './residents/obet.ts';
import { rina } from './residents/rina.ts';
import { sari } from './residents/sari.ts';
import { tiur } from './residents/tiur.ts';
import { togar } from './residents/togar.ts';
import { wulan } from './residents/wulan.ts';
import { yusuf } from './residents/yusuf.ts';

export const voiceText: Voices = {
  sari,
  bayu,
  ningsih,
  darto,
  laras,
  togar,
  meilan,
  yusuf,
  wulan,
  made,
  rina,
  obet,
  aminah,
  daeng,
  tiur,
  arif,
};

/** What the narrator and the town add, around a resident's own words. */
export const homeSceneText = {
  invited: 'Pintu ruang dalam dibukakan untukmu.',
  recalled: 'Kamu teringat hari pertama pintu ini dibuka.',
  card: 'Di kartu buku kamu menulis: “Maukah menikah denganku?”',
  which: 'Selipkan di buku apa? Ingat yang pernah ia minta di tokomu.',
  rightBook: (book: string): string => `“${book}” langsung ia peluk. Lalu kartunya jatuh.`,
  otherBook: (book: string): string => `“${book}” ia buka dengan heran. Kartunya ia baca tiga kali.`,
  accepted: 'Mulai besok, lamaran bisa digelar.',
  declined: 'Kalian tetap sahabat.',
  lamaran: ({ owner, shop }: StageWords, custom: Lines): Lines => [
    ['baker', `Keluargamu hari ini kami, ${owner ?? 'Nak'}. Hantaran jangan miring. Gono, jangan membual.`],
    ['gono', `Kami dari ${shop}, hendak meminjam seseorang. Tanpa tanggal kembali.`],
    ...custom,
  ],
  engaged: 'Diterima! Tinggal surat-surat di Bu Lestari.',
  wedding: ({ lives, earlier, cat }: StageWords, custom: Lines): Lines => [
    ['lawyer', 'Suratnya beres. Undangannya sekota, yang datang dua kota.'],
    ...custom,
    lives('darto') && ['darto', 'Saya tidak menangis. Tendanya bocor.'],
    lives('laras') && lives('obet') && ['obet', 'Laras menyanyi, sa iringi. Semua berdiri, e!', 'glad'],
    !!earlier?.book && [
      'narrator',
      `Di antara hantaran ada “${earlier.book}”. ${cat ?? 'Si kucing'} tidur di atasnya.`,
    ],
    ['baker', 'Ana pasti pura-pura membaca, biar tak ketahuan menangis.', 'glad'],
  ],
  wed: 'Mulai sekarang kasir dijaga berdua.',
};
