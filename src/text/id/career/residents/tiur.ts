import type { Voice } from '../residents.ts';

export const tiur: Voice = {
  name: 'Tiur',
  short: 'Tiur',
  about: 'Ahli geologi',
  lines: [
    'Hati-hati, yang kamu injak itu umurnya dua puluh juta tahun.',
    'Rak bukumu seperti lapisan tanah. Yang paling bawah paling menarik.',
    'Orang bilang aku keras. Padahal cuma enam pada skala Mohs.',
    'Menurut waktu geologi kita baru saja kenal. Kok rasanya sudah lama?',
  ],
  thanks: 'Spesimen yang bagus. Maksudku, terima kasih. Aku senang, ini wajah senangku.',
  away: 'Di lapangan. Batu di teras sudah diberi nomor, jangan ditukar.',
  notYet: 'Lapisan itu belum tersingkap. Perlu erosi sedikit lagi.',
  story:
    'Disertasiku bilang ada intan di bawah lembah ini. Para penguji tertawa. Aku tak pernah maju sidang lagi. Naskahnya kupakai mengganjal meja.',
  favour: 'Satu butir intan saja. Bukan untuk mereka. Aku sendiri perlu tahu.',
  ending: 'Aku benar. Aku benar! Naskahnya sudah kukirim. Sekarang mejaku goyang, dan aku tak peduli.',
  epilogue: 'Tiur bilang satu malam tak berarti apa-apa dalam geologi. Tanggalnya tetap ia catat.',
};
