import type { OTHER_ACCOUNTS } from '../../sim/career/ledger.ts';
import type { Loss, ReportLine } from '../../sim/career/shop/report.ts';
import { rupiah } from '../numbers.ts';
import { stars } from './amounts.ts';

export const reportText = {
  title: (day: number): string => `Laporan hari ${day}`,
  blocks: { customers: 'Pelanggan', shop: 'Toko', takings: 'Pendapatan', result: 'Hasil' },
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
  losses: {
    noStock: (count: number): string => `${count} orang pulang karena raknya kosong: pesan dan isi rak lebih awal.`,
    impatient: (count: number): string => `${count} orang pergi karena terlalu lama menunggu dilayani.`,
    shutOut: (count: number): string => `${count} orang mendapati pintu sudah tertutup.`,
    dear: (count: number): string =>
      `${count} orang merasa kemahalan: harga lebih murah menambah pembeli, tetapi menipiskan untung.`,
  } satisfies Record<Loss, unknown>,
  fairPrices: (count: number): string =>
    `${count} orang merasa kemahalan, tetapi selalu ada yang begitu: hargamu sudah wajar.`,
  fairPricesBut: (count: number, loss: string): string =>
    `Hargamu wajar meski ${count} orang merasa kemahalan, tetapi ${loss}`,
  noLoss: 'Tak seorang pun pulang dengan tangan kosong hari ini.',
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
