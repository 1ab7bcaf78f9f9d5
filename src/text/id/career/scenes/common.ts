import type { SceneId } from '../../../../sim/career/scenes/all.ts';
import type { Heading } from '../../../script.ts';
import { festivalHeadings } from './festival-headings.ts';
import { neighbourHeadings } from './neighbour-headings.ts';
import { storyHeadings } from './story-headings.ts';

export const sceneHeadings: Record<SceneId, Heading> = {
  ...storyHeadings,
  ...neighbourHeadings,
  ...festivalHeadings,
};

export const storyText = {
  open: 'Simak',
  resume: 'Lanjutkan',
  later: 'Nanti saja',
  next: 'Lanjut',
  back: 'Sebelumnya',
  finish: 'Selesai',
  chooseBook: 'Pilihkan buku',
  playOn: 'Lanjutkan bermain',
  whole: 'Kisah selengkapnya',
  you: 'Kamu',
  people: { baker: 'Bu Ratmi', barber: 'Bang Ucok', lawyer: 'Bu Lestari', gono: 'Pak Gono', ana: 'Ana' },
  ana: {
    title: 'Kisah Ana',
    chapter: (number: number, title: string): string => `Bab ${number}: ${title}`,
    progress: (signed: number, needed: number): string => `${signed} / ${needed} judul punya pembaca`,
    tomorrow: 'Bab ini menunggumu besok.',
    lacksReader: 'Masih menunggu pembacanya. Kenali isinya, supaya kamu tahu saat orangnya datang.',
    look: 'Lihat',
    missing: 'Judulmu belum cukup',
    lacksTitle: {
      box: 'Masih ada judul yang tercecer di kardus loak. Kardus dijual sesudah toko tutup.',
      damaged: 'Ada buku langka yang menunggu diperbaiki, lewat Katalog.',
      resident: 'Masih ada judul di tangan warga. Penuhi permintaan buku mereka.',
      village: 'Masih ada judul di dusun. Kirimkan gerobak ke sana.',
      mine: 'Masih ada judul yang disimpan Ana di dalam tambang.',
    },
    told: 'Semua buku Ana sudah bertemu pembacanya.',
    again: (count: number): string => `Baca lagi (${count})`,
    cards: 'Semua kartu',
    lostName: 'Seorang pembaca lama',
  },
};
