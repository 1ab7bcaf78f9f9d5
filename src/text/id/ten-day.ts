import { grouped, rupiah } from '../numbers.ts';

export const tenDayText = {
  day: (day: number, days: number): string => `Hari ${day} / ${days}`,
  genre: 'simulasi bisnis',
  cash: 'Kas',
  stock: 'Nilai stok',
  reputation: 'Reputasi',
  profit: 'Laba bersih',
  books: (count: number): string => `${grouped(count)} buku`,

  supplier: 'Rak pemasok',
  supplierHelp: 'Beli stok sebelum toko dibuka. Setiap buku punya tingkat permintaan yang berbeda.',
  perBook: ' / buku',
  inStock: (count: number): string => `Stok ${grouped(count)}`,
  quantityOf: (title: string): string => `Jumlah ${title}`,
  buy: 'Beli stok',

  plan: 'Rencana hari ini',
  planHelp: 'Atur harga rata-rata, lalu buka toko untuk menjalankan satu hari.',
  markup: 'Harga jual',
  markupUnit: '% markup dari modal',
  tips: {
    usual: 'Markup 35–55% biasanya aman untuk menjaga volume penjualan.',
    wary: 'Reputasi sedang rendah. Harga tinggi bisa membuat pelanggan pergi.',
    trusted: 'Pelanggan sudah percaya. Mereka bisa menerima markup sedikit lebih tinggi.',
  },
  newDay: { icon: '📦', title: 'Hari baru', detail: 'Beli beberapa judul buku, tentukan markup, lalu buka toko.' },
  open: 'Buka toko hari ini',
  skip: 'Lewati hari',
  restart: 'Mulai ulang simulasi',
  refusals: { noStock: 'Beli stok dulu untuk membuka toko.', over: 'Simulasi sudah selesai.' },

  log: 'Catatan toko',
  emptyLog: 'Belum ada catatan.',
  tones: { good: 'Kabar baik', bad: 'Peringatan', info: 'Info' },
  bought: (quantity: number, title: string, cost: number): string =>
    `Membeli ${quantity} ${title} seharga ${rupiah(cost)}.`,
  short: (quantity: number, title: string, cost: number): string =>
    `Kas tidak cukup untuk membeli ${quantity} ${title} (${rupiah(cost)}).`,
  sold: (day: number, count: number, revenue: number): string =>
    `Hari ${day}: terjual ${count} buku dan mendapat ${rupiah(revenue)} omzet.`,
  skipped: (day: number): string => `Hari ${day} dilewati karena toko tutup.`,
} as const;
