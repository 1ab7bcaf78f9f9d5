import type { Voice } from '../residents.ts';

export const laras: Voice = {
  name: 'Laras',
  short: 'Laras',
  about: 'Penyanyi keroncong',
  lines: [
    'Tetangga belum protes soal suaraku, kan? Bagus. Berarti kurang keras.',
    'Lonceng pintu tokomu nadanya sol. Agak sumbang, tapi ramah.',
    'Aku membaca novel sambil bersenandung. Bab sedih selalu jadi minor.',
    'Kalau kamu datang, temponya pas. Entah tempo apa.',
  ],
  thanks: 'Biasanya aku cuma dapat tepuk tangan. Yang ini bisa kupegang!',
  away: 'Manggung sampai malam. Datanglah pagi, sebelum suaraku dipakai.',
  notYet: 'Itu ruang latihan. Belum ada yang boleh dengar bagian yang fals.',
  story:
    'Dua belas tahun aku menyanyikan lagu orang. Laguku sendiri kutulis di tisu warung, lalu kubuang sebelum ada yang membaca.',
  favour: 'Buatkan jurnal yang terlalu cantik untuk dibuang, ya?',
  ending:
    'Semalam kunyanyikan satu. Judulnya “Toko di Ujung Senja”. Tak ada yang tahu itu laguku, tapi mereka minta diulang.',
  epilogue: 'Laras bersenandung sampai halaman terakhir. Nadanya mayor.',
};
