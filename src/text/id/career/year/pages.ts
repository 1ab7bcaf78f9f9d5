import type { ProgrammeKind, Taste } from '../../../../sim/career/content/reading-evenings.ts';
import { grouped, rupiah } from '../../../numbers.ts';

export const calendarText = {
  year: (year: number): string => `Tahun ${year}`,
  goals: 'Cita-cita tahun ini',
  reward: (readers: number): string => `Tiap yang tercapai membawa ${readers} pembaca setia saat tahun berganti.`,
  laurels: (count: number): string => `Lampion dari tahun-tahun lalu: ${count}.`,
  met: 'Tercapai',
  since: (day: number): string => `Dihitung sejak hari ${day}.`,
  ahead: 'Yang akan datang',
  weeks: 'Delapan pekan',
  days: (from: number, to: number): string => `Hari ${from}–${to}`,
  thisWeek: 'pekan ini',
  favoured: 'Digemari',
  birthday: (name: string): string => `Ulang tahun ${name}`,
  bulkDue: 'Tenggat pesanan borongan',
  lastYear: (year: number): string => `Kenang Tahun ${year}`,
};

export const readingText = {
  picture: 'Toko di malam hari, dengan tikar tergelar',
  audience: 'Yang akan datang pekan ini',
  nextAudience: 'Yang akan datang pekan depan',
  steps: { guest: 'Tamu', titles: 'Tiga judul', snack: 'Kudapan' },
  stepsLabel: 'Susunan acara',
  kinds: { storytelling: 'Dongeng', bookClub: 'Klub buku', author: 'Temu penulis' } satisfies Record<
    ProgrammeKind,
    string
  >,
  tastes: { sweet: 'manis', savoury: 'gurih', warming: 'hangat' } satisfies Record<Taste, string>,
  fee: (kind: string, fee: number): string => `${kind} · ${rupiah(fee)}`,
  tea: 'Teh saja',
  noDishes: 'Kudapan harus dari dapurmu sendiri. Tanpa itu pun, malamnya bisa dapat dua bintang.',
  chosen: (count: number, all: number): string => `${count} dari ${all} judul dipilih`,
  choose: 'Pilih',
  change: 'Ganti',
  done: 'Selesai',
  gone: (dish: string): string => `${dish} yang kamu siapkan sudah habis.`,
  begin: 'Mulai Malam baca',
  stars: (count: number): string => `${count} dari 3 bintang`,
  why: {
    guest: (name: string): string => `${name} memang yang mereka tunggu.`,
    wrongGuest: (kind: string): string => `Mereka sebenarnya berharap acara ${kind.toLowerCase()}.`,
    titles: 'Ketiga bukunya kena di hati.',
    wrongTitles: (names: string, wanted: string): string => `Kurang kena: ${names}. Yang dicari: ${wanted}.`,
    avoid: (trait: string): string => `Yang dihindari: ${trait}.`,
    snack: (name: string): string => `${name} ludes sebelum bab dua.`,
    wrongSnack: (taste: string): string => `Mereka berharap kudapan yang ${taste}.`,
  },
};

export const gardensText = {
  villages: 'Dusun',
  picture: (village: string): string => `Taman baca ${village}`,
  stages: ['Tikar di bawah pohon', 'Pondok baca', 'Pendopo dan penjaganya'],
  stageDetail: (titles: number): string => `Muat ${titles} judul.`,
  unfounded: 'Di sini ada pohon rindang, dan anak-anak yang sudah hafal tulisan di bungkus mi.',
  send: 'Kirim satu peti',
  sendHelp: (copies: number, readers: number): string =>
    `${copies} buku dari stok. Kalau judulnya menjawab surat mereka, kamu dapat ${readers} pembaca setia.`,
  choose: 'Pilih judul',
  onTheWay: (name: string, when: string): string => `${name} sedang di jalan. Balasannya: ${when.toLowerCase()}.`,
  earlier: 'Surat-surat sebelumnya',
};

export const lookBackText = {
  title: (year: number): string => `Malam tutup Tahun ${year}`,
  picture: 'Warga berkumpul di depan toko pada malam hari',
  goals: 'Cita-cita',
  bestSellers: 'Terlaris',
  sold: (count: number, shelf: string): string => `${grouped(count)} buku terjual, paling banyak dari rak ${shelf}.`,
  recommended: (count: number): string => `${count} kali sampai ke tangan yang tepat.`,
  bestAdvice: 'Saran terbaik',
  notes: 'Dari buku tamu',
  next: (year: number): string => `Cita-cita Tahun ${year}`,
  back: 'Kembali ke toko',
};
