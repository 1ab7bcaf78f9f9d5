import { grouped, rupiah } from '../numbers.ts';

export const historyText = {
  intro: 'Permainan yang sudah selesai, lengkap dengan ulasan pelatih.',
  back: 'Kembali',
  all: 'Semua riwayat',

  bests: 'Rekor pribadi',
  feats: { profit: 'Laba tertinggi', booksSold: 'Buku terjual terbanyak', bestDay: 'Omzet harian terbesar' },
  longestStreak: 'Tantangan beruntun',
  days: (count: number): string => `${grouped(count)} hari`,
  noBest: '–',

  runsHelp: 'Angkanya laba sebenarnya: kas akhir dikurangi kas awal.',
  run: (number: number): string => `Permainan ke-${grouped(number)}`,
  runDetail: (books: number, reputation: number): string => `${grouped(books)} buku terjual · reputasi ${reputation}`,
  replayOf: (number: number): string => `Ulangan permainan ke-${grouped(number)}`,
  record: 'Rekor',
  underWay: (day: number): string => `Belum selesai · lanjutkan hari ${day}`,
  practising: (day: number): string => `Latihan · lanjutkan hari ${day}`,
  noRuns: 'Belum ada permainan yang selesai. Tuntaskan sepuluh hari, lalu pelatih akan mengulasnya di sini.',
  toGame: 'Buka toko',
  more: 'Tampilkan lebih banyak',

  challengesHelp: 'Percobaan pertamamu di setiap tanggal.',
  challenge: (date: string): string => `Tantangan ${date}`,
  practice: (date: string): string => `Latihan tantangan ${date}`,
  onTheDay: 'Dimainkan pada harinya',
  afterTheDay: 'Dimainkan menyusul',
  noChallenges: 'Belum ada tantangan yang selesai. Setiap hari ada satu yang baru.',
  toChallenge: 'Coba tantangan hari ini',

  notWhole: 'Sebagian permainan lama tidak terbaca dari penyimpanan, jadi tidak tampil di sini.',
  missing: 'Permainan ini tidak ditemukan',
  missingHelp: 'Riwayat hanya berisi permainan yang sudah selesai di perangkat ini.',

  replay: {
    title: 'Main ulang',
    intro: (number: number): string => `Keberuntungan yang sama dengan permainan ke-${grouped(number)}.`,
    genre: 'main ulang',
    note: (profit: number): string =>
      `Waktu itu laba sebenarnya ${rupiah(profit)}. Permainan utamamu tetap aman, dan ulangan tidak dihitung sebagai rekor.`,
    better: 'Lebih baik dari sebelumnya!',
    done: 'Main ulang selesai',
    now: 'Laba kali ini',
    before: 'Laba waktu itu',
    toReview: 'Lihat ulasan',
  },
} as const;
