import type { NeighbourSceneId } from '../../../../sim/career/content/scenes/neighbours.ts';
import type { Heading } from '../../../script.ts';
import { headingsFrom } from '../../../voice.ts';

export const neighbourHeadings: Record<NeighbourSceneId, Heading> = headingsFrom(
  {
    sari: 'Halaman 212',
    bayu: 'Keponakan',
    ningsih: 'Kantong terigu',
    darto: 'Lampu terakhir',
    laras: 'Tisu warung',
    togar: 'Sebelah gunting',
    meilan: 'Satu warna',
    yusuf: 'Si Cerewet',
    wulan: 'Kain putih',
    made: 'Giliran',
    rina: 'Kotak pos',
    obet: 'Sinyal',
    aminah: 'Dua piring',
    daeng: 'Cincin',
    tiur: 'Ganjal meja',
    arif: 'Satu kata',
  },
  'Ceritanya belum selesai.',
  {
    pinang: { title: 'Satu pertanyaan', invitation: 'Ia masih menunggu.' },
    lamaran: { title: 'Lamaran', invitation: 'Hantaran sudah siap.' },
    nikah: { title: 'Hari pernikahan', invitation: 'Janur kuning sudah dipasang.' },
  },
);
