import type { Run } from '../sim/ten-day/run.ts';
import { grouped, rupiah } from './numbers.ts';

export const settingsText = {
  back: 'Kembali',
  cancel: 'Batal',
  intro: 'Permainan tersimpan sendiri di perangkat ini setelah setiap langkah.',

  // Titled in both, so that someone who can't read the rest can find it.
  language: { title: 'Bahasa / Language', names: { id: 'Bahasa Indonesia', en: 'English' } },

  export: {
    title: 'Ekspor',
    help: 'Satu berkas berisi semua permainanmu, untuk cadangan atau pindah perangkat.',
    download: 'Unduh berkas',
    share: 'Bagikan',
    copy: 'Salin sebagai teks',
    blank: 'Belum ada permainan untuk diekspor. Mainkan satu langkah dulu.',
    downloaded: 'Unduhan dimulai. Jika berkasnya tidak muncul, salin sebagai teks.',
    copied: 'Teks simpanan sudah disalin.',
    copyByHand: 'Browser tidak mengizinkan salin otomatis. Salin teks di bawah ini.',
    shareFailed: 'Gagal membagikan. Coba unduh atau salin sebagai teks.',
    textLabel: 'Teks simpanan',
    setAside: 'Simpanan yang disisihkan',
    setAsideFile: 'disisihkan',
    setAsideHelp: 'Simpanan yang rusak atau tergeser simpanan lain tidak pernah dibuang.',
    downloadSetAside: (name: string, number: number): string => `Unduh ${name} (${number})`,
  },

  import: {
    title: 'Impor',
    help: 'Lanjutkan dari berkas atau teks ekspor. Isinya ditampilkan dulu sebelum ada yang diganti.',
    choose: 'Pilih berkas',
    paste: 'Atau tempel teks ekspor',
    inspect: 'Periksa teks',
    ask: 'Ganti dengan simpanan ini?',
    exportedAt: (date: Date): string =>
      `Diekspor ${date.toLocaleDateString('id-ID', { day: 'numeric', month: 'long', year: 'numeric' })}.`,
    consequence: 'Hanya bagian di atas yang diganti, dan kamu bisa mengurungkannya.',
    confirm: 'Ya, ganti',
    undo: 'Urungkan impor',
    redo: 'Ulangi impor',
    run: (run: Run, over: boolean): string =>
      `${over ? 'Selesai' : `Hari ${run.day}`}, kas ${rupiah(run.cash)}, laba bersih ${rupiah(run.profit)}`,
    career: (day: number, balance: number): string => `Hari ${day}, saldo ${rupiah(balance)}`,
    runs: (count: number): string => `${grouped(count)} permainan selesai`,
    challenges: (done: number, underWay: number): string =>
      `${grouped(done)} selesai${underWay ? `, ${underWay} sedang berjalan` : ''}`,
    replays: (underWay: number): string => `${underWay} sedang berjalan`,
    done: 'Simpanan sudah diganti.',
    undone: 'Impor diurungkan. Simpanan sebelumnya sudah kembali.',
    refusals: {
      empty: 'Isinya kosong: tidak ada simpanan untuk diimpor.',
      tooLarge: 'Berkas terlalu besar: batasnya 5 MB.',
      foreign: 'Ini bukan ekspor Toko Buku Senja.',
      cutOff: 'Ekspor ini terpotong. Salin atau unduh lagi sampai habis.',
      damaged: 'Ekspor ini rusak: isinya berubah atau tidak lengkap.',
      newer: 'Ekspor ini dibuat oleh versi yang lebih baru. Perbarui aplikasi dulu.',
      unreadable: 'Berkas tidak bisa dibaca. Coba pilih lagi.',
      newerHere: 'Simpanan di perangkat ini dibuat oleh versi yang lebih baru. Perbarui aplikasi dulu.',
      storage: 'Penyimpanan penuh atau tidak tersedia.',
    },
    unchanged: 'Tidak ada yang diubah.',
  },

  install: {
    title: 'Aplikasi',
    help: 'Pasang di layar utama agar bisa dibuka seperti aplikasi lain, juga tanpa internet.',
    button: 'Pasang aplikasi',
    installed: 'Aplikasi sudah terpasang di perangkat ini.',
    byMenu: 'Buka menu browser, lalu pilih “Instal aplikasi” atau “Tambahkan ke layar utama”.',
    iphoneFirst: 'Di iPhone dan iPad, aplikasi yang terpasang punya penyimpanan sendiri. Bawa permainanmu begini:',
    iphoneExport: 'Ekspor dulu',
    iphoneSteps: [
      'Ekspor simpananmu dengan tombol di bawah.',
      'Di Safari, ketuk Bagikan, lalu “Tambah ke Layar Utama”.',
      'Buka aplikasinya, lalu impor berkas tadi di Pengaturan.',
    ],
  },

  about: {
    title: 'Tentang',
    version: 'Versi',
    offline: 'Main tanpa internet',
    offlineReady: 'Siap',
    offlineNotReady: 'Belum siap',
    storage: 'Penyimpanan',
    kept: 'Dijaga browser',
    notKept: 'Bisa dihapus browser',
    keep: 'Minta browser menjaga simpanan',
    keepRefused: 'Browser belum mengizinkan. Pasang aplikasinya, atau ekspor sesekali.',
  },
} as const;
