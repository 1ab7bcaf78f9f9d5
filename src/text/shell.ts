import type { Range } from '../sim/range.ts';

export const shellText = {
  title: 'Toko Buku Senja',
  subtitle: 'Bangun toko kecil menjadi tujuan baca favorit kota.',
  career: 'Karier',
  challenge: 'Tantangan harian',
  history: 'Riwayat',
  review: 'Ulasan',
  settings: 'Pengaturan',
  game: 'Simulasi 10 hari',
  saves: {
    'ten-day': 'Simulasi 10 hari',
    history: 'Riwayat',
    replay: 'Main ulang',
    challenge: 'Tantangan harian',
    career: 'Karier',
  },
  loading: 'Memuat…',
  less: 'Kurangi',
  more: 'Tambah',
  outOfRange: ({ min, max }: Range): string => `Isi dengan angka ${min}–${max}.`,

  notices: {
    silent: 'Simpanan belum bisa dibuka karena browser tidak menjawab.',
    newer: 'Simpanan ini dibuat oleh versi yang lebih baru, jadi tidak disentuh. Perbarui untuk melanjutkan.',
    lost: (name: string): string => `Simpanan ${name} rusak, juga cadangannya. Isinya bisa diunduh di Pengaturan.`,
    unsaved: 'Kemajuan belum tersimpan: penyimpanan penuh atau tidak tersedia. Ekspor sebelum menutup halaman.',
    mended: 'Simpanan rusak, jadi simpanan baik terakhir dimuat. Yang rusak ada di Pengaturan.',
    overtaken: 'Ada simpanan lain, dan itu yang dimuat. Permainanmu tadi ada di Simpanan lama, di Pengaturan.',
    impossible: 'Langkah tadi gagal dan dibatalkan. Simpananmu aman.',
    update: 'Versi baru sudah siap.',
    unloaded: 'Halaman ini gagal dimuat. Periksa koneksimu.',
  },
  advice: {
    framed: 'Di dalam situs lain, simpanan bisa hilang saat browser ditutup.',
    backUp: 'Safari bisa menghapus simpanan yang lama tak dibuka. Buat cadangan sesekali.',
    bringSave: 'Sudah pernah main di Safari? Ekspor di sana, lalu impor di sini.',
  },
  retry: 'Coba lagi',
  rescue: 'Unduh simpanan',
  nothingToRescue: 'Tidak ada simpanan yang bisa dibaca.',
  update: 'Perbarui',
  later: 'Nanti',
  startOver: 'Mulai baru',
  export: 'Ekspor',
  import: 'Impor',
  close: 'Tutup',
} as const;

export function nameOfSave(key: string): string {
  return shellText.saves[key as keyof typeof shellText.saves] ?? '';
}
