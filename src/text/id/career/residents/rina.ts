import type { Voice } from '../residents.ts';

export const rina: Voice = {
  name: 'Rina',
  short: 'Rina',
  about: 'Pengantar pos bersepeda',
  lines: [
    'Toko Buku Senja, nomor tujuh, pintu hijau! Maaf, aku hafal orang dari alamatnya.',
    'Kardus pesananmu itu berat, tahu. Betisku berterima kasih.',
    'Tanjakan Cemara sebelas menit. Rekor! Tak ada saksi, sayangnya.',
    'Rumahmu selalu kutaruh di akhir rute. Biar bisa lama.',
  ],
  thanks: 'Diantar langsung, tanpa ongkos kirim! Aku tanda tangan di mana?',
  away: 'Kring kring! Masih di jalan. Surat titip di bawah keset.',
  notYet: 'Itu kiriman tercatat. Belum atas namamu.',
  story:
    'Tiap hari aku mengantar paket dari ibu-ibu untuk anaknya. Aku besar di panti. Belum pernah ada yang datang dengan namaku di atasnya.',
  favour: 'Konyol, sih. Tapi aku ingin sekali dikirimi masakan rumah.',
  ending: 'Kamu tulis namaku di bungkusnya! Makanannya habis lima menit. Bungkusnya kubingkai.',
  epilogue: 'Rina mengantar semua undangannya. Yang terakhir ternyata untuk dia sendiri.',
};
