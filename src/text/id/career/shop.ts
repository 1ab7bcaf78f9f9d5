import type { ShelfId } from '../../../sim/career/content/goods.ts';
import type { Hint } from '../../../sim/career/core/career.ts';
import type { Verdict } from '../../../sim/career/core/today.ts';
import { unbrokenRupiah } from '../../amounts.ts';
import { rupiah } from '../../numbers.ts';

export const goodsText: Record<ShelfId, { title: string; short: string }> = {
  novel: { title: 'Novel Hangat', short: 'Novel' },
  business: { title: 'Bisnis Praktis', short: 'Bisnis' },
  kids: { title: 'Petualangan Anak', short: 'Anak' },
  bread: { title: 'Sudut roti', short: 'Roti' },
  gadgets: { title: 'Pojok elektronik', short: 'Elektronik' },
};

export const shopText = {
  scene: 'Ruang toko',
  start: 'Mulai',
  speed: 'Kecepatan',
  hurry: 'Percepat',
  pause: 'Jeda',
  serve: 'Layani',
  desk: 'Atur toko',
  stayAtTill: 'Jaga kasir',
  ordersItself: 'Pesan otomatis',
  stops: {
    reader: 'Ada pembaca menunggu',
    emptyShelf: (shelf: string): string => `Stok ${shelf} habis`,
    queue: 'Antrean tak terlayani',
    closingTime: 'Toko siap ditutup',
  },
  holdDoor: 'Tahan pintu',
  sign: { open: 'BUKA', held: 'TUNGGU', closed: 'TUTUP' },
  close: 'Tutup toko',
  askClose: 'Tutup toko sekarang?',
  closingBills: (amount: number): string => `Tagihan malam ini ${rupiah(amount)}.`,
  closingEarly: (count: number): string =>
    `Masih ada ${count} pengunjung yang akan datang dan mendapati pintu terkunci.`,
  closingRuins: (balance: number): string =>
    `Saldomu menjadi ${unbrokenRupiah(balance)}: tutup sekarang berarti bangkrut.`,
  stayingSaves: 'Kalau tetap buka, penjualan hari ini masih bisa menutup tagihan.',
  confirmClose: 'Ya, tutup',

  fill: (title: string, items: number, boxed: number): string =>
    `Isi rak ${title}: ${items} di rak, ${boxed} di kardus`,
  serveOne: (place: number, patience: number): string => `Layani pelanggan ke-${place}, sabar ${patience}%`,
  serveRegular: (name: string, patience: number): string => `Layani ${name}, sabar ${patience}%`,
  bubbles: {
    served: 'Makasih!',
    browsing: 'Lihat-lihat',
    dear: 'Mahal…',
    noStock: 'Habis?',
    impatient: 'Lama!',
  } satisfies Record<Verdict | 'browsing', string>,
  traffic: (visitors: number): string => `±${visitors} pengunjung hari ini`,

  readersToday: (fit: number, asked: number): string =>
    asked ? `${fit} dari ${asked} pembaca hari ini mendapat bukunya.` : 'Buku-buku masih menunggu pembacanya.',

  stock: 'Stok dan harga',
  onShelf: (items: number, capacity: number): string => `Rak ${items}/${capacity}`,
  inBoxes: (count: number): string => `Kardus ${count}`,
  arriving: (count: number, time: string): string => `+${count} tiba ${time}`,
  tomorrow: 'besok',
  price: (price: number, margin: number): string => `${rupiah(price)}, untung ${rupiah(margin)}`,
  quantityOf: (title: string): string => `Jumlah ${title}`,
  order: 'Pesan',
  adjust: 'Atur',
  markup: 'Markup (%)',
  markupHelp: (price: number, chance: number): string => `Dengan harga ${rupiah(price)}, ${chance}% peminat membeli.`,
  standingOrder: 'Jumlah tetap',
  standingHelp: (demand: number): string =>
    `Stok digenapkan sebanyak ini tiap pagi; 0 berarti ikut saran. Laku ±${demand} sehari.`,
  delivery: {
    now: 'Sebelum toko buka, pesanan langsung tiba.',
    soon: (minutes: number): string => `Pesanan tiba ${minutes} menit setelah dibayar.`,
    tomorrow: 'Pesanan sekarang baru tiba besok pagi.',
  },

  hints: {
    advise: 'Ia sedang mencari buku. Ketuk untuk mendengarkan.',
    till: 'Di “Atur toko”, nyalakan “Jaga kasir”, dan antrean terlayani sendiri.',
    order: 'Pesan stok lewat “Atur toko”: isi rak cepat habis.',
    serve: 'Ketuk pelanggan yang antre untuk melayaninya.',
    fill: 'Rak menipis. Ketuk untuk mengisinya dari kardus.',
    close: 'Sudah malam. Begitu toko sepi, ketuk papan di pintu.',
  } satisfies Record<Exclude<Hint, 'standing'>, string>,
};
