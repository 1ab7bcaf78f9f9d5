import type { ChapterId } from '../../../../sim/career/content/scenes/chapters.ts';
import type { Heading } from '../../../script.ts';

export const storyHeadings: Record<ChapterId | 'tamat', Heading> = {
  tudung: { title: 'Kurang satu', invitation: 'Bu Ratmi menyimpan sesuatu milik Ana.' },
  potret: { title: 'Kacamata yang ketinggalan', invitation: 'Bang Ucok punya cerita tentang pelanggan pertamanya.' },
  pinisi: { title: 'Tiga setengah laut', invitation: 'Pak Gono mau berkata jujur, sekali ini.' },
  lampion: { title: 'Surat-surat kosong', invitation: 'Ada yang sudah empat puluh tahun tak mampir.' },
  kartu: { title: 'Ada saran?', invitation: 'Nek Aminah membawa titipan terakhir dari Ana.' },
  tamat: { title: 'Tujuan baca favorit kota', invitation: 'Seisi kota berkumpul di depan tokomu.' },
};
