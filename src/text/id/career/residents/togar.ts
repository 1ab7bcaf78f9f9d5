import type { Voice } from '../residents.ts';

export const togar: Voice = {
  name: 'Bang Togar',
  short: 'Togar',
  about: 'Tukang pangkas keliling',
  lines: [
    'Horas! Siapa yang potong rambutmu itu? Si Ucok? Sudah kuduga.',
    'Orang cerita semuanya kalau lehernya dikalungi handuk. Kau coba di tokomu.',
    'Kubaca buku bisnismu. Bab satu: senyum. Bah, berat kali.',
    'Kau sudah kuanggap saudara. Artinya tetap bayar, tapi boleh telat.',
  ],
  thanks: 'Bah, baik kali kau! Mauliate. Cambangmu kurapikan gratis. Sebelah.',
  away: 'Keliling kampung. Rambutmu tak akan ke mana-mana, tunggulah.',
  notYet: 'Eits. Sampai situ saja dulu, Kawan.',
  story:
    'Si Ucok itu adikku. Kami berebut gunting Bapak sampai patah dua. Sebelah ada padaku, sebelah padanya. Sembilan tahun tak bertegur.',
  favour: 'Carikan aku besi sedikit. Untuk pasak gunting saja. Bukan apa-apa.',
  ending:
    'Sudah tersambung. Dia pakai hari ganjil, aku hari genap. Tadi kami bertengkar soal tanggal 31. Senang kali aku.',
  epilogue: 'Bang Togar membaca dalam hati. Terdengar sampai jembatan.',
};
