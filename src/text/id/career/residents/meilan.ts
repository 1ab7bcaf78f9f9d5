import type { Voice } from '../residents.ts';

export const meilan: Voice = {
  name: 'Mei Lan',
  short: 'Mei Lan',
  about: 'Pelukis buku anak',
  lines: [
    'Diam sebentar. Cahaya di hidungmu bagus sekali. Nah, sudah. Halo!',
    'Itu gelas teh atau gelas kuas? Yah, sudah telanjur kamu minum.',
    'Anak-anak tak pernah bertanya kenapa gajahku ungu. Mereka tanya namanya.',
    'Kamu sudah tiga kali muncul di bukuku. Sekali sebagai kura-kura.',
  ],
  thanks: 'Tunggu, jangan dipindah. Kugambar dulu, baru kuterima.',
  away: 'Mengejar cahaya. Pulang kalau sudah tertangkap.',
  notYet: 'Catnya belum kering. Aku juga belum.',
  story:
    'Aku pindah kemari untuk melukis senja yang diceritakan Akong. Ini kanvas keenam puluh. Selalu ada satu warna yang tak ada di toko mana pun.',
  favour: 'Mungkin warnanya ada di dalam bukit ini. Bisa kamu racikkan tinta?',
  ending:
    'Ini dia! Rupanya senja di sini memantul dari batunya. Akong tidak mengarang. Selama ini kukira dia mengarang.',
  epilogue: 'Mei Lan menggambar semua orang. Kamu jadi kura-kura lagi, yang paling bahagia.',
};
