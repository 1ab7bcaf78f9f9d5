import { rupiah } from '../../numbers.ts';

export const awaitedText = {
  none: 'Tak ada yang sedang menunggu. Paku di papan ini boleh istirahat.',
  due: (when: string): string => `Tenggat: ${when.toLowerCase()}`,
  noHurry: 'Kapan saja',
  pays: (what: string, price: number): string => `${what}, dibayar ${rupiah(price)}.`,
  onTheWay: (count: number): string => `${count} masih di jalan.`,
  topUp: (count: number, cost: number): string => `Pesan ${count}, ${rupiah(cost)}`,
  noBook: 'Bukunya belum ada di katalogmu.',
  noTitle: 'Judulnya belum dipilih.',
  packed: (title: string, copies: string): string => `Isi peti: “${title}”, ${copies}.`,
  leaving: (title: string): string => `“${title}” ikut gerobak malam ini.`,
  sendCart: 'Kirim gerobak',
  send: 'Kirim',
  change: 'Ganti',
  enlarge: 'Perluas',
  gardens: 'Taman baca di dusun',
};
