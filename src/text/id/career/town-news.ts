import type { Finish } from '../../../sim/career/content/brews.ts';
import type { VillagerId } from '../../../sim/career/content/villagers.ts';
import type { VillageId } from '../../../sim/career/content/villages.ts';
import type { NightSource } from '../../../sim/career/core/overnight.ts';
import { rupiah } from '../../numbers.ts';

/** What the shop hears of home and town, whose own words load only with their views. */
export const townNewsText = {
  overnight: {
    movedIn: (name: string): string => `${name} pindah ke Lembah Senja.`,
    milestone: (count: number): string => `Papan kota berhias janur: Lembah Senja kini punya ${count} warga!`,
    greet: 'Sambut',
    gained: {
      yearGoals: 'Cita-cita tahun lalu berbuah',
      box: 'Sisa kardus semalam sudah dibongkar',
      hiddenPlaces: 'Dari tempat yang pernah kamu temukan',
      garden: 'Petimu disambut di taman baca',
      parcel: 'Kirimanmu jadi buah bibir di dusun',
    } satisfies Record<NightSource, string>,
    bulkLapsed: (count: number, shelf: string): string =>
      `Pesanan borongan ${count} buku ${shelf} lewat tenggat, dan batal.`,
    ordered: (name: string): string => `${name} menitipkan pesanan khusus.`,
    ore: (what: string): string => `Para arwah menaruh ${what} di peti.`,
    trip: (village: string, sold: number, takings: number, books: number): string =>
      `Gerobak pulang dari ${village}: ${sold} buku laku ${rupiah(takings)}, dan ada ${books} buku antik rusak.`,
    paper: (count: number): string => `Dari bengkel Kaliwatu datang ${count} lembar kertas, masih hangat.`,
    edition: (buyer: string, title: string, price: number, readers: number): string =>
      `${buyer} membeli “${title}” jilidanmu seharga ${rupiah(price)}.${readers ? ` Warnanya pas: +${readers} pembaca setia.` : ''}`,
    parcel: (name: string, title: string, price: number): string =>
      `${name} menyukai “${title}”, dan menitipkan ${rupiah(price)}.`,
    returned: (name: string, title: string, why: string): string => `${name} memulangkan “${title}”: “${why}”`,
  },
  handmade: {
    sold: (name: string): string => `Buatanmu laku: ${name}`,
    today: (things: string, takings: number): string => `Buatanmu yang laku hari ini: ${things} (${rupiah(takings)}).`,
  },
  buyers: {
    ink: 'Mahasiswa sastra',
    dye: 'Pustakawan SD',
    wax: 'Juragan tembakau',
    marbling: 'Calon pengantin',
    gilding: 'Kolektor dari kota',
  } satisfies Record<Finish, string>,
  villagers: {
    ujang: 'Ujang',
    euis: 'Bu Euis',
    karna: 'Aki Karna',
    painem: 'Mbok Painem',
    joko: 'Mas Joko',
    marsih: 'Mbah Marsih',
    aseng: 'Koh Aseng',
  } satisfies Record<VillagerId, string>,
  orders: {
    title: 'Pesanan khusus',
    order: (count: number, title: string, price: number): string =>
      `Memesan ${count} dari rak ${title}. Imbalannya ${rupiah(price)}.`,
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
