import type { Voice } from '../residents.ts';

export const aminah: Voice = {
  name: 'Nek Aminah',
  short: 'Aminah',
  about: 'Peracik jamu',
  lines: [
    'Kurus sekali. Duduk. Minum ini. Jangan tanya isinya.',
    'Dulu tokomu dijaga Ana. Ia meminjamkan buku lalu pura-pura lupa.',
    'Kunyit untuk perut, jahe untuk dada, dongeng untuk sisanya.',
    'Cucu Nenek ada sebelas, dan tak satu pun mampir serajin kamu.',
  ],
  thanks: 'Anak baik. Sini, jamunya Nenek tambah segelas. Jangan lari.',
  away: 'Mencari daun. Kalau sakit, tunggu. Kalau sehat, besok pagi.',
  notYet: 'Akar yang baik tak dicabut buru-buru.',
  story:
    'Ana sahabat Nenek. Tiap Kamis kami makan berdua di atas tokomu. Sejak ia tiada, Nenek masih menaruh dua piring. Tak pernah ada yang mengisi.',
  favour: 'Masakkan apa saja dari dapur itu. Nenek rindu bau asapnya.',
  ending: 'Agak gosong di pinggir. Persis masakan Ana. Kamis depan datang lagi, ya. Piringnya sudah ada.',
  epilogue: 'Nek Aminah menyisakan satu tempat di sebelahnya. “Ana suka duduk dekat pintu.”',
};
