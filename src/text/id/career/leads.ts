import type { CareerAction } from '../../../sim/career/actions.ts';
import type { LeadReason } from '../../../sim/career/core/lead.ts';
import { rupiah } from '../../numbers.ts';

const plain: { [Type in CareerAction['type']]?: string } = {
  buyBox: 'Kardus loak',
  takeFromBox: 'Bongkar kardus loak',
  hostReadingEvening: 'Malam baca',
  arrangeTable: 'Tata ulang meja pilihan',
  buyLot: 'Koh Aliong banting harga',
  fillBulkOrder: 'Antar pesanan borongan',
  order: 'Pesan buku untuk borongan',
  cook: 'Masak sesuatu',
  buyBed: 'Beli ranjang',
  fundHouse: 'Danai rumah untuk warga baru',
  descend: 'Turun ke tambang',
  stroll: 'Turun ke tambang',
  dig: 'Gali bijih di tambang',
  hire: 'Rekrut kasir',
};

const why: { [Reason in LeadReason]?: string } = {
  yearEnd: 'Tetangga sudah berkumpul di depan toko.',
  headline: 'Masih menunggu jawabanmu.',
  deal: 'Hanya hari ini.',
  birthday: 'Hari ini ulang tahunnya. Kadonya satu buku dari rak.',
  awaited: 'Sudah ditunggu.',
  toOrder: 'Stokmu belum cukup.',
  boxes: 'Siapa tahu ada judul baru.',
  mending: 'Ada kertas terlipat di dalamnya.',
  readingEvening: 'Tikarnya tinggal digelar.',
  table: 'Ada judul yang lebih digemari pekan ini.',
  handIn: 'Semua sudah siap. Tinggal diserahkan.',
  newTitles: 'Jalan menuju judul yang belum ketemu.',
  growth: 'Uangmu cukup, sesudah tagihan.',
};

export const leadText = {
  morning: {
    label: 'Pagi ini',
    stocked: (cost: number): string => `Belanja stok sejak tutup: ${rupiah(cost)}.`,
    more: (count: number): string => `+${count} kabar`,
  },
  tonight: 'Malam ini',
  nothingTonight: 'Tak ada yang menunggu. Tidurlah.',
  yearEnd: 'Malam tutup tahun',
  why,
  forQuest: (quest: string): string => `Untuk “${quest}”.`,
  energy: (energy: number): string => `Sayang kalau ${energy} tenaga terbuang.`,
  daysLeft: (days: number): string => ['Hari ini terakhir.', 'Paling lambat besok.'][days] ?? `Masih ${days} hari.`,
  rooms: { kitchen: 'dapur', cellar: 'ruang bawah' },
  steps: {
    plain,
    about: {
      sendBirthdayBook: (name: string): string => `Kirim kado untuk ${name}`,
      visit: (name: string): string => `Mampir ke rumah ${name}`,
      give: (name: string): string => `Bawakan sesuatu untuk ${name}`,
      doFavour: (name: string): string => `Bantu ${name}`,
      fillOrder: (name: string): string => `Serahkan pesanan ${name}`,
      read: (title: string): string => `Baca “${title}”`,
      mend: (title: string): string => `Perbaiki “${title}”`,
      planTrip: (village: string): string => `Kirim gerobak ke ${village}`,
      lookInto: (village: string): string => `Tengok ${village}`,
      buildGarden: (village: string): string => `Bangun taman baca ${village}`,
      sendCrate: (village: string): string => `Kirim peti ke taman baca ${village}`,
      packParcel: (name: string): string => `Pilihkan buku untuk ${name}`,
      make: (thing: string): string => `Buat ${thing}`,
      buy: (thing: string): string => `Beli ${thing}`,
      build: (thing: string): string => `Bangun ${thing}`,
      upgrade: (upgrade: string, shelf: string): string => `Tingkatkan ${upgrade} rak ${shelf}`,
    },
  },
};
