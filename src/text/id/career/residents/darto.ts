import type { Voice } from '../residents.ts';

export const darto: Voice = {
  name: 'Pak Darto',
  short: 'Darto',
  about: 'Pensiunan penambang',
  lines: [
    'Tiga puluh tahun saya pergi. Kotanya mengecil, atau saya yang melebar?',
    'Di bawah sana, kalau kayu penyangga berbunyi, jangan dijawab. Lari.',
    'Novel cinta itu bukan punya saya. Tapi jilid duanya sudah ada?',
    'Kopi saya pahit, cerita saya panjang. Kok kamu masih datang, ya.',
  ],
  thanks: 'Tak usah repot-repot. Eh, jangan dibawa lagi. Taruh di situ.',
  away: 'Jalan kaki. Perintah dokter. Saya tidak setuju.',
  notYet: 'Lorong itu belum disangga. Belum aman untuk tamu.',
  story:
    'Hari tambang ditutup, saya yang mematikan lampu terakhir. Karto, kawan saya, sudah lebih dulu tak pulang. Saya pergi tanpa pamit padanya.',
  favour: 'Bawakan sebongkah tembaga dari bawah. Kaki saya tak sanggup turun sendiri.',
  ending: 'Masih hangat. Ini ketukan si Karto, saya hafal. Jadi dia baik-baik saja. Ya sudah. Ya sudah, syukurlah.',
  epilogue: 'Pak Darto menyalakan lampion yang terakhir. Novel cinta di pangkuannya tetap bukan punya dia.',
};
