import type { Size } from '../../sim/ten-day/coach/lessons.ts';
import { rupiah } from '../numbers.ts';

const TOO: Readonly<Record<Size, string>> = { slight: 'sedikit terlalu', clear: 'terlalu', grave: 'jauh terlalu' };
const SHORT: Readonly<Record<Size, string>> = { slight: 'agak kurang', clear: 'kurang', grave: 'jauh dari cukup' };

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
  netProfit: (shown: number, spent: number): string =>
    `“Laba bersih” di dasbor, ${rupiah(shown)}, belum dikurangi belanja bukumu, ${rupiah(spent)}.`,
  netProfitEvents: (gap: number): string =>
    `Di sana hadiah juga dihitung sebagai biaya dan perbaikan sebagai pemasukan, selisihnya ${rupiah(gap)}.`,
  playAgain: 'Main ulang dengan nasib yang sama',
  underWay: {
    title: 'Lanjutkan, atau dari awal?',
    help: (day: number): string => `Kamu sudah mengulangnya sampai hari ${day}. Mulai dari awal menghapus ulangan itu.`,
    carryOn: (day: number): string => `Lanjutkan hari ${day}`,
    startOver: 'Mulai dari hari 1',
  },

  lesson: 'Pelajaran terbesar',
  nextLesson: 'Sesudah itu',
  sizes: { slight: 'Soal kecil', clear: 'Cukup terasa', grave: 'Mahal sekali' },
  lessonCost: (cost: number, days: number): string => `sekitar ${rupiah(cost)} terlewat dalam ${days} hari.`,
  markups: (chosen: number, advised: number): string =>
    `Pada hari-hari itu markupmu rata-rata ${chosen}%, dan pelatih ${advised}%.`,
  remedies: {
    closed: 'Isi rak dan buka setiap hari. Hari hujan pun masih membawa untung.',
    tooCheap: 'Harga yang aman belum tentu yang terbaik: pembaca masih mau membayar lebih.',
    tooDear: 'Untung per buku tak ada artinya kalau bukunya tak dibawa pulang.',
    swinging: 'Hari yang murah tak menebus hari yang mahal. Pilih satu markup, lalu geser sedikit saja.',
    hoarded:
      'Satu judul hanya laku beberapa buku sehari, sebanyak apa pun kamu memborongnya. Bagi modalmu ke tiga rak.',
    surplus: 'Pemasok datang tiap pagi, jadi tak perlu menimbun. Lima sampai tujuh buku per rak sudah cukup.',
    tooLate: 'Sesudah hari 10, sisa buku tak jadi uang lagi. Di hari terakhir, beli hanya yang bisa laku hari itu.',
    unstocked: 'Pembaca yang tak menemukan judulnya pulang dengan tangan kosong. Isi ketiga rak tiap pagi.',
    tooFew:
      'Buku yang tak laku bisa dijual besok, tapi pembeli yang pergi tak kembali. Siapkan lima sampai tujuh per rak.',
  },

  chart: 'Sepuluh hari tokomu',
  chartHelp: 'Laba sebenarnya setiap sore, dibandingkan pelatih dengan keberuntungan yang sama.',
  chartPoint: (day: number, profit: number, coachProfit: number): string =>
    `Hari ${day}: kamu ${rupiah(profit)}, pelatih ${rupiah(coachProfit)}.`,
  you: 'Kamu',
  coach: 'Pelatih',

  days: 'Hari demi hari',
  daysHelp:
    'Pilihanmu di samping saran pelatih untuk pagi yang sama. Ia tahu peluangnya, tapi tidak tahu apa yang akan terjadi. “Dicari” adalah yang mau dibeli pembaca pada hargamu.',
  day: (day: number): string => `Hari ${day}`,
  morning: (cash: number, reputation: number): string => `Kas pagi ${rupiah(cash)} · reputasi ${reputation}`,
  columns: { novel: 'Novel', business: 'Bisnis', kids: 'Anak', markup: 'Markup' },
  rows: { stock: 'Stok pagi', bought: 'Kamu beli', advised: 'Saran pelatih', wanted: 'Dicari', sold: 'Terjual' },
  closed: 'Toko tutup',
  noMarkup: 'tutup',
  cost: 'Selisih dari pilihan terbaik:',
  noCost: 'Tepat',
  costliest: 'Hari termahal',
  verdicts: {
    best: 'Persis pilihan pelatih.',
    asGood: 'Berbeda dari pelatih, tapi sama baiknya.',
    broke: 'Kas dan stok sedang tipis, jadi menutup toko memang pilihan yang wajar.',
  },
  everyTitle: 'semua judul',
  and: ' dan ',
  mistakes: {
    closed: (): string => 'Toko tutup, padahal ada pembaca yang siap membeli',
    tooCheap: (size: Size): string => `Hargamu ${TOO[size]} murah`,
    tooDear: (size: Size): string => `Hargamu ${TOO[size]} mahal`,
    swinging: (): string => 'Hargamu naik turun: kadang kemurahan, kadang kemahalan',
    hoarded: (_: Size, titles: string): string => `Terlalu banyak ${titles}, sementara rak lain kekurangan`,
    surplus: (size: Size, titles: string): string => `Belanja ${titles} ${TOO[size]} banyak`,
    tooLate: (size: Size, titles: string): string => `Belanja ${titles} ${TOO[size]} banyak untuk hari terakhir`,
    unstocked: (_: Size, titles: string): string => `Rak ${titles} dibiarkan kosong`,
    tooFew: (size: Size, titles: string): string => `Stok ${titles} ${SHORT[size]}`,
    soldOut: (_: Size, titles: string): string => `Stok ${titles} habis selagi masih dicari`,
    thin: (_: Size, titles: string): string => `Stok ${titles} cukup kali ini, tapi kurang untuk hari yang ramai`,
  },
} as const;
