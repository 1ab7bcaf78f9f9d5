import { grouped, rupiah } from '../numbers.ts';

export const challengeText = {
  genre: 'tantangan',
  intro: (date: string): string => `${date} · keberuntungan yang sama untuk semua.`,
  standing: 'Tentang tantangan ini',
  notes: {
    today: 'Kejar hasil pelatih. Hanya percobaan pertama yang dihitung.',
    pastMidnight: 'Tanggal sudah berganti, tapi percobaan ini tetap dihitung. Selesaikan dengan tenang.',
    past: 'Tantangan ini sudah lewat. Bintangnya tetap bisa diraih, tapi tidak menambah hari beruntun.',
    practice: 'Ini latihan. Hasil percobaan pertamamu tidak berubah.',
    doneToday: 'Selesai untuk hari ini. Tantangan baru dibuka pukul 00.00 WIB.',
    done: 'Tantangan ini sudah kamu selesaikan.',
  },
  toToday: 'Ke tantangan hari ini',
  toUnfinished: (date: string, day: number): string => `Lanjutkan ${date}, hari ${day}`,
  from: 'mulai',
  pending: '…',
  streak: 'Beruntun',
  days: (count: number): string => `${grouped(count)} hari`,
  showResult: 'Lihat hasil',

  titles: ['Sepuluh hari tuntas', 'Hasil yang bagus!', 'Sekelas pelatih!'],
  coachProfit: 'Laba pelatih',
  compared: (percent: number): string => `Labamu ${percent}% dari laba pelatih dengan keberuntungan yang sama.`,
  firstCounts: (profit: number): string => `Ini latihan. Yang dihitung tetap percobaan pertamamu, ${rupiah(profit)}.`,
  streakOf: (count: number): string => `${grouped(count)} hari beruntun`,
  toReview: 'Lihat ulasan',
  practise: 'Latihan lagi',
  startOver: 'Ulangi latihan',

  share: {
    button: 'Bagikan hasil',
    first: 'Bagikan hasil pertama',
    heading: (date: string): string => `Toko Buku Senja · Tantangan ${date}`,
    score: (profit: number, percent: number): string => `Laba ${rupiah(profit)}, ${percent}% dari laba pelatih`,
    invitation: 'Coba dengan keberuntungan yang sama:',
    ofCoach: (percent: number): string => `${percent}% dari laba pelatih`,
    dare: 'Bisa lebih laris dari tokoku?',
  },

  badLink: 'Tautan ini tidak dikenali',
  badLinkHelp: 'Mungkin terpotong saat disalin. Minta temanmu mengirimnya lagi. Permainanmu tidak berubah.',
  notYet: 'Tantangan ini belum dibuka',
  notYetHelp: (date: string): string =>
    `Tantangan ${date} dibuka pukul 00.00 WIB pada tanggal itu. Kalau seharusnya sudah, periksa tanggal di perangkatmu.`,
  toOwn: 'Buka tantanganku',
} as const;
