import { rupiah } from '../numbers.ts';

export const reviewText = {
  title: 'Ulasan',
  thinking: 'Pelatih sedang membaca catatan tokomu…',
  trueProfit: 'Laba sebenarnya',
  stars: (count: number, most: number): string => `${count} dari ${most} bintang`,

  skill: 'Skor keahlian',
  outOf: (most: number): string => `/ ${most}`,
  praise: {
    flawless: 'Tanpa cela. Pelatih pun tak bisa memilih lebih baik.',
    sharp: 'Tajam sekali. Tinggal hal-hal kecil yang bisa diasah.',
    sound: 'Sudah mantap, dan masih ada laba yang bisa dipetik.',
    growing: 'Dasarnya sudah ada. Beberapa kebiasaan baru akan sangat terasa.',
    starting: 'Setiap pemilik toko pernah mulai dari sini. Yuk, lihat hari demi hari.',
  },
  best: 'Perkiraan laba terbaik',
  decisions: 'Terlewat karena keputusan',
  luck: 'Keberuntungan',
  splitHelp: 'Laba sebenarnya adalah kas akhir dikurangi kas awal. Skor hanya menilai keputusan, bukan keberuntungan.',
  playAgain: 'Main ulang dengan nasib yang sama',

  chart: 'Sepuluh hari tokomu',
  chartHelp: 'Laba sebenarnya setiap sore, dibandingkan pelatih dengan keberuntungan yang sama.',
  chartPoint: (day: number, profit: number, coachProfit: number): string =>
    `Hari ${day}: kamu ${rupiah(profit)}, pelatih ${rupiah(coachProfit)}.`,
  you: 'Kamu',
  coach: 'Pelatih',

  days: 'Hari demi hari',
  daysHelp:
    'Belanja dan markup pilihanmu di samping saran pelatih untuk pagi yang sama. Ia tahu peluangnya, tapi tidak tahu apa yang akan terjadi.',
  day: (day: number): string => `Hari ${day}`,
  morning: (cash: number, books: string, reputation: number): string =>
    `Kas ${rupiah(cash)} · stok ${books} · reputasi ${reputation}`,
  books: { novel: 'Novel', business: 'Bisnis', kids: 'Anak' },
  markup: 'markup',
  closed: 'Toko tutup',
  cost: 'Selisih dari pilihan terbaik:',
  noCost: 'Tepat',
  costliest: 'Pelajaran terbesar',
  verdicts: {
    best: 'Persis pilihan pelatih.',
    asGood: 'Berbeda dari pelatih, tapi sama baiknya.',
    broke: 'Kas dan stok sedang tipis, jadi menutup toko memang pilihan yang wajar.',
    closed: 'Toko tutup, padahal ada pembaca yang siap membeli.',
    tooCheap: 'Hargamu terlalu murah: pembaca masih mau membayar lebih.',
    tooDear: 'Hargamu agak tinggi: dengan harga lebih ramah, lebih banyak buku akan laku.',
  },
  bookVerdicts: {
    soldOut: (title: string): string => `${title} habis terjual, dan stok lebih banyak berpeluang laku juga.`,
    thin: (title: string): string => `Stok ${title} cukup kali ini, tapi akan kurang kalau toko sedang ramai.`,
    unstocked: (title: string): string => `Rak ${title} kosong, padahal judul ini juga dicari pembaca.`,
    leftOver: (title: string): string => `Stok ${title} berlebih, jadi modalmu berisiko tertahan di rak.`,
  },
  both: {
    sentence: (price: string, stock: string): string => `${price}, dan ${stock}.`,
    tooCheap: 'Hargamu masih bisa dinaikkan',
    tooDear: 'Hargamu agak tinggi',
    soldOut: (title: string): string => `${title} keburu habis`,
    thin: (title: string): string => `stok ${title} kurang untuk hari yang ramai`,
    unstocked: (title: string): string => `rak ${title} kosong`,
    leftOver: (title: string): string => `stok ${title} berlebih`,
  },
} as const;
