import type { VillageId } from '../../../sim/career/content/villages.ts';
import { rupiah } from '../../numbers.ts';

/** What the shop hears of home and town, whose own words load only with their views. */
export const townNewsText = {
  overnight: {
    movedIn: (name: string): string => `${name} pindah ke Lembah Senja.`,
    milestone: (count: number): string => `Papan kota berhias janur: Lembah Senja kini punya ${count} warga!`,
    greet: 'Sambut',
    ordered: (name: string): string => `${name} menitipkan pesanan khusus.`,
    ore: (what: string): string => `Para arwah menaruh ${what} di peti.`,
    trip: (village: string, sold: number, takings: number, books: number): string =>
      `Gerobak pulang dari ${village}: ${sold} buku laku ${rupiah(takings)}, dan ada ${books} buku antik rusak.`,
  },
  orders: {
    title: 'Pesanan khusus',
    order: (count: number, title: string, price: number): string =>
      `Memesan ${count} dari rak ${title}. Imbalannya ${rupiah(price)} dan satu hati.`,
    filled: (name: string, price: number): string => `${name} membayar ${rupiah(price)}, dan pulang tersenyum.`,
    fill: 'Serahkan',
  },
  villages: { cemara: 'Cemara', sawahan: 'Sawahan', kaliwatu: 'Kaliwatu' } satisfies Record<VillageId, string>,
  evenings: [
    (name: string): string => `${name} membacakan satu bab. Kamu tertidur sebelum titiknya.`,
    (name: string): string => `Dua cangkir teh, satu lampu. ${name} bertanya siapa saja yang mampir hari ini.`,
    (name: string): string => `${name} menandai halamanmu, lalu mengecilkan lampu.`,
  ],
};
