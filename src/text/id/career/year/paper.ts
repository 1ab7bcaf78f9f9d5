import type { EventId } from '../../../../sim/career/content/events.ts';
import type { ExtensionId } from '../../../../sim/career/content/extensions.ts';
import type { Occasion } from '../../../../sim/career/content/weeks.ts';
import type { Reckoning } from '../../../../sim/career/shop/report.ts';
import { rupiah } from '../../../numbers.ts';

const IN_DAYS = ['Hari ini', 'Besok', 'Lusa', 'Tiga hari lagi'];

export const paperText = {
  name: 'Koran Senja',
  pages: {
    koran: 'Koran',
    kalender: 'Kalender',
    pesanan: 'Pesanan',
    jurnal: 'Jurnal',
    'malam-baca': 'Malam baca',
    taman: 'Taman baca',
  },
  pagesLabel: 'Lembar koran',
  weekdays: ['Senin', 'Selasa', 'Rabu', 'Kamis', 'Jumat', 'Sabtu', 'Minggu'],
  dateline: (weekday: string, day: number, year: number): string => `${weekday}, hari ${day} · Tahun ${year}`,
  subscriber: 'Untuk',
  inDays: (days: number): string => IN_DAYS[days] ?? `${days} hari lagi`,
  coming: (when: string, what: string): string => `${when}: ${what}`,
  sequel: (title: string): string => `Lanjutan: ${title}`,
  costs: (cost: string): string => `Perlu ${cost}.`,
  copiesOf: (count: number, shelf: string): string => `${count} buku ${shelf}`,
  declined: 'Kamu menolak dengan sopan.',
  upshots: {
    today: { busier: 'hari ini lebih ramai', quieter: 'hari ini lebih sepi' },
    tomorrow: { busier: 'besok lebih ramai', quieter: 'besok lebih sepi' },
  },
  stock: (inShop: number, onTheWay: number): string =>
    `Stokmu ${inShop}${onTheWay ? `, dan ${onTheWay} masih di jalan` : ''}.`,
  briefs: 'Sekilas lembah',
  opened: (things: string): string => `Mulai hari ini: ${things}.`,
  eveningsBegin: 'Mulai malam ini kamu bisa mengadakan Malam baca, sepekan sekali.',
  newYear: (year: number): string => `Tahun ${year} dimulai, dengan tiga cita-cita baru.`,
  letter: (village: string): string => `Ada surat dari taman baca ${village}.`,
  birthday: {
    title: (name: string): string => `${name} berulang tahun`,
    detail: (shelf: string): string => `Satu buku ${shelf}, dibungkus koran hari ini.`,
    send: 'Kirim kado',
    sent: 'Terkirim',
  },
  forecast: 'Prakiraan',
  weather: {
    rain: 'Hujan, sepi',
    influencer: 'Cerah, ramai sekali',
    community: 'Teduh, ramai',
    repair: 'Berawan',
    sunny: 'Cerah, ramai',
  } satisfies Record<EventId, string>,
  occasions: {
    weekend: 'Akhir pekan',
    payday: 'Gajian',
    beforePayday: 'Tanggal tua',
  } satisfies Record<Exclude<Occasion, 'festival'>, string>,
  market: {
    title: 'Pasar hari ini',
    tomorrow: 'Pasar besok',
    gentle: 'Kota masih berkenalan dengan tokomu. Mulai pekan depan, musim ikut menentukan harga.',
    wanted: ['jarang dicari', '', 'banyak dicari'],
    pays: ['pembeli sangat hemat', 'pembeli agak hemat', 'harga biasa', 'rela bayar lebih', 'rela bayar jauh lebih'],
  },
  table: {
    title: 'Meja pekan ini',
    nextWeek: 'Meja pekan depan',
    help: (traits: string, most: number): string =>
      `Yang sedang digemari: ${traits}. Tiap judul begitu di Meja pilihan membuat pembeli raknya rela membayar lebih, sampai ${most} judul per rak.`,
    none: 'Belum ada judul seperti itu di katalogmu. Kardus loak mungkin punya.',
    shown: 'Di meja',
  },
  deal: {
    title: 'Tawaran Koh Aliong',
    lot: (count: number, shelf: string, percent: number): string => `${count} buku ${shelf}, diskon ${percent}%`,
    detail: (left: number, stock: string): string => `Sisa ${left} ikat, hanya hari ini. ${stock}`,
    storeroom: (free: number, rent: number): string =>
      `Gudangmu muat ${free} buku per rak. Lebihnya dititipkan, ${rupiah(rent)} per buku tiap malam.`,
    rent: (rent: number): string => `Titipan malam ini, bila tak laku: ${rupiah(rent)}.`,
  },
  bulk: {
    teaser: 'Ada pesanan borongan',
    title: 'Pesanan borongan',
    fill: 'Antar',
    filled: 'Terantar',
  },
  reckoning: {
    prices: (amount: number): string =>
      `Hargamu hari ini menambah untung sekitar ${rupiah(amount)}, dibanding harga biasa.`,
    table: (amount: number): string => `Meja yang pas dengan musimnya menambah untung sekitar ${rupiah(amount)}.`,
    deal: (amount: number): string => `Tawaran Koh Aliong menghemat modalmu ${rupiah(amount)}.`,
    tooCheap: (amount: number, shelf: string): string =>
      `Pembeli ${shelf} hari ini rela membayar lebih: sekitar ${rupiah(amount)} terlewat.`,
    tooDear: (amount: number, shelf: string): string =>
      `Harga ${shelf} terlalu tinggi untuk hari ini: sekitar ${rupiah(amount)} terlewat.`,
    bareTable: (amount: number, shelf: string): string =>
      `Satu lagi judul ${shelf} yang sedang digemari di meja bisa menambah sekitar ${rupiah(amount)}.`,
    overstock: (amount: number): string => `Stok yang tak muat di gudang memakan ${rupiah(amount)} untuk penitipan.`,
  } satisfies Record<Reckoning['kind'], unknown>,
  tonight: {
    evening: 'Malam baca',
    yearEnd: 'Malam tutup tahun',
  },
  extensions: {
    title: 'Perluasan toko',
    help: 'Tiap ruang perlu uang, dan buku untuk mengisinya.',
    names: { kidsCorner: 'Pojok anak', loft: 'Loteng baca', terrace: 'Teras' } satisfies Record<ExtensionId, string>,
    details: {
      kidsCorner: 'Anak-anak betah, dan orang tuanya rela membayar lebih.',
      loft: 'Pembeli novel dan bisnis berlama-lama, dan rela membayar lebih.',
      terrace: 'Roti dan semua buku lebih dihargai, dan Malam baca muat lebih banyak orang.',
    } satisfies Record<ExtensionId, string>,
    titles: (known: number, count: number, trait: string): string => `Judul “${trait}”: ${known} dari ${count}`,
    built: 'Berdiri',
    gardens: 'Dirikan tempat membaca di dusun-dusun, isi raknya, dan tunggu suratnya.',
    see: 'Lihat',
  },
};
