import type { Voice } from '../residents.ts';

export const ningsih: Voice = {
  name: 'Mbak Ningsih',
  short: 'Ningsih',
  about: 'Pembuat kue, murid Bu Ratmi',
  lines: [
    'Pas sekali! Cicipi ini. Jujur, ya. Tapi jangan terlalu jujur.',
    'Buku bisnismu bilang, kenali pesaing. Pesaingku guruku sendiri, piye?',
    'Adonan itu seperti orang. Didiamkan sebentar, malah berkembang.',
    'Pinggiran bolu kusisihkan buatmu. Itu bagian yang tak pernah kujual.',
  ],
  thanks: 'Lho, kok aku yang diberi? Biasanya aku yang membungkuskan. Matur nuwun, ya!',
  away: 'Keliling mengantar pesanan. Yang di jendela itu sudah kuhitung!',
  notYet: 'Kamar itu masih mentah. Tunggu sampai kita matang dulu.',
  story:
    'Resep Simbah tak pernah ditulis. Semuanya kucatat di sobekan kantong terigu ini, seingatku. Tiap tahun ada satu yang pudar.',
  favour: 'Aku perlu jurnal yang kuat, yang tahan mentega dan tahan sampai cucu.',
  ending: 'Empat puluh resep, tersalin semua. Di halaman pertama kutulis nama Simbah. Di halaman terakhir, namamu.',
  epilogue: 'Mbak Ningsih mengedarkan bolu. Bu Ratmi mencicipi, diam, lalu menanyakan resepnya.',
};
