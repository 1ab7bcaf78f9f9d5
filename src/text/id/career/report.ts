import type { OTHER_ACCOUNTS } from '../../../sim/career/core/ledger.ts';
import type { ReportLine } from '../../../sim/career/shop/report.ts';
import { stars } from '../../amounts.ts';
import { rupiah } from '../../numbers.ts';

export const reportText = {
  title: (day: number): string => `Laporan hari ${day}`,
  blocks: { customers: 'Pelanggan', shop: 'Toko', takings: 'Pemasukan & biaya', result: 'Hasil' },
  lines: {
    served: 'Dilayani',
    lost: 'Pergi',
    stockOuts: 'Kehabisan stok',
    total: 'Total pelanggan',
    rating: 'Rating',
    revenue: 'Omzet',
    purchases: 'Pembelian',
    wages: 'Gaji',
    rent: 'Sewa',
    utilities: 'Listrik & air',
    tax: 'Pajak',
    marketing: 'Pemasaran',
    other: 'Lain-lain',
    expenses: 'Pengeluaran',
    profit: 'Laba total',
    balance: 'Saldo',
  } satisfies Record<ReportLine['id'], string>,
  others: { event: 'Kejadian', upgrades: 'Peningkatan', home: 'Rumah', town: 'Kota' } satisfies Record<
    (typeof OTHER_ACCOUNTS)[number],
    string
  >,
  advice: {
    noStock: (count: number): string => `${count} orang pulang karena raknya kosong`,
    someStockOutsLeft: (stockOuts: number, left: number): string =>
      `Dari ${stockOuts} orang yang kehabisan stok, ${left} pulang karena raknya kosong`,
    orderMore: 'pesan lebih banyak, dan lebih awal',
    refillFaster: 'stok masih ada di kardus, jadi isi rak lebih sering atau tingkatkan Isi ulang',
    impatient: (count: number): string => `${count} orang pergi karena terlalu lama menunggu`,
    hire: 'rekrut kasir, atau layani sendiri antreannya',
    helpAtTill: 'layani sendiri begitu antrean memanjang',
    shutOut: (count: number): string => `${count} orang mendapati pintu tertutup.`,
    dear: (count: number): string =>
      `Sekitar ${count} orang merasa kemahalan: harga lebih murah menambah pembeli, tetapi menipiskan untung.`,
    onlyBrowsing: (count: number): string => `${count} orang hanya melihat-lihat: hargamu sudah wajar.`,
    noLoss: 'Tak seorang pun pulang dengan tangan kosong hari ini.',
  },
  inTheRed: 'Saldo di bawah nol: toko tidak bisa buka lagi.',
  nextDay: 'Mulai hari baru',
  night: 'Selamat tidur…',
  skipNight: 'Ketuk untuk bangun',

  chart: {
    opening: 'Awal',
    summary: (from: number, to: number, balance: number, rating: number): string =>
      `Saldo dan rating dari hari ${from} sampai hari ${to}; kini ${rupiah(balance)} dan ${stars(rating)}.`,
  },

  bankrupt: {
    title: 'Bangkrut',
    detail: 'Tagihan tak terbayar, dan lampu toko padam. Dari menu utama, kamu bisa mengulang pagi yang lebih baik.',
    daysOpen: 'Hari buka',
    finalBalance: 'Saldo akhir',
    leave: 'Keluar',
  },
};
