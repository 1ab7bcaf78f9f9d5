import type { Run } from '../../sim/ten-day/run.ts';
import { grouped, rupiah } from '../numbers.ts';

export const settingsText = {
  back: 'Kembali',
  cancel: 'Batal',
  intro: 'Permainan tersimpan sendiri di perangkat ini setelah setiap langkah.',

  // Titled in both, so that someone who can't read the rest can find it.
  language: {
    title: 'Bahasa / Language',
    unloaded: 'Bahasa itu gagal dimuat. Periksa koneksimu, lalu muat ulang halaman.',
    needsNetwork: 'Karier dalam bahasa ini perlu internet sampai teksnya selesai diunduh.',
  },

  export: {
    title: 'Ekspor',
    help: 'Satu berkas berisi semua yang sedang kamu mainkan beserta riwayatnya, untuk cadangan atau pindah perangkat. Simpanan lama diunduh satu per satu.',
    download: 'Unduh berkas',
    share: 'Bagikan',
    copy: 'Salin sebagai teks',
    blank: 'Belum ada permainan untuk diekspor. Mainkan satu langkah dulu.',
    downloaded:
      'Unduhan dimulai. Jika berkasnya tidak muncul, mungkin ini browser bawaan aplikasi lain: salin sebagai teks, lalu impor di Chrome atau Safari.',
    copied: 'Teks simpanan sudah disalin.',
    copyByHand: 'Browser tidak mengizinkan salin otomatis. Salin teks di bawah ini.',
    shareRefused: 'Browser menolak membagikan, jadi berkasnya diunduh.',
    holds: (names: readonly string[]): string => `Isinya: ${names.join(', ')}.`,
    unkept: (count: number): string => `${count} simpanan lama yang belum tersimpan`,
    lacks: (names: readonly string[]): string =>
      `Tidak terbaca utuh dari perangkat ini: ${names.join(', ')}. Yang tidak terbaca tidak ikut diekspor.`,
    nothingElse: 'Tidak ada permainan lain untuk diekspor.',
    failed: 'Ekspor gagal dibuat. Coba lagi.',
    textLabel: 'Teks simpanan',
  },

  import: {
    title: 'Impor',
    help: 'Lanjutkan dari berkas atau teks ekspor. Isinya ditampilkan dulu sebelum ada yang diganti.',
    choose: 'Pilih berkas',
    paste: 'Atau tempel teks ekspor',
    inspect: 'Periksa teks',
    exportedAt: (date: Date): string =>
      `Diekspor ${date.toLocaleDateString('id-ID', { day: 'numeric', month: 'long', year: 'numeric' })}.`,
    lacks: (names: readonly string[]): string => `Tidak terbaca utuh saat diekspor: ${names.join(', ')}.`,
    brought: (name: string, number: number): string => `Tambahan Simpanan lama ${number}: ${name}`,
    question: {
      title: 'Ganti dengan simpanan ini?',
      consequence: 'Hanya bagian di atas yang diganti. Yang sekarang dipindahkan ke Simpanan lama.',
      confirm: 'Ya, ganti',
    },
    done: 'Simpanan sudah diganti.',
    undo: 'Urungkan impor',
    undoQuestion: {
      title: 'Kembali ke sebelum impor?',
      consequence: 'Yang diimpor, beserta semua yang kamu mainkan sesudahnya, dipindahkan ke Simpanan lama.',
      confirm: 'Ya, urungkan',
    },
    undone: 'Impor diurungkan. Simpanan sebelumnya sudah kembali.',
    redo: 'Ulangi impor',
    redoQuestion: {
      title: 'Pakai lagi yang diimpor?',
      consequence: 'Yang sekarang dipindahkan ke Simpanan lama.',
      confirm: 'Ya, ulangi',
    },
  },

  earlier: {
    title: 'Simpanan lama',
    help: 'Simpanan yang tergantikan atau rusak menunggu di sini sampai kamu sendiri menghapusnya.',
    none: 'Belum ada.',
    more: (count: number): string => `Tampilkan lebih banyak (${grouped(count)} lagi)`,
    unread: 'Daftarnya tidak terbaca dari penyimpanan.',
    readAgain: 'Baca lagi',
    notStored: 'Belum tersimpan. Unduh atau ekspor sebelum menutup halaman.',
    notWhole: 'Sebagian riwayat ini tidak terbaca dan tidak ikut diunduh.',
    causes: {
      imported: 'Tergantikan impor',
      restored: 'Tergantikan simpanan lama',
      abandoned: 'Ditinggalkan',
      clashed: 'Bentrok dengan simpanan lain',
      damaged: 'Rusak',
      unknown: 'Rusak atau tergeser',
    },
    keptAt: (date: Date): string =>
      date.toLocaleString('id-ID', {
        day: 'numeric',
        month: 'long',
        year: 'numeric',
        hour: '2-digit',
        minute: '2-digit',
      }),
    undated: 'tanggalnya tidak tercatat',
    unnamed: 'Simpanan',
    unreadable: 'Tidak bisa dibuka, tetapi masih bisa diunduh',
    download: 'Unduh',
    fileName: 'lama',
    restore: {
      button: 'Pulihkan',
      question: {
        title: 'Pulihkan simpanan ini?',
        consequence: 'Ia bertukar tempat dengan yang sekarang, jadi tidak ada yang hilang.',
        confirm: 'Ya, pulihkan',
      },
      done: 'Simpanan sudah dipulihkan.',
    },
    delete: {
      button: 'Hapus',
      question: {
        title: 'Hapus simpanan ini?',
        consequence: 'Ini tidak bisa diurungkan. Unduh dulu kalau ragu.',
        confirm: 'Ya, hapus',
      },
      done: 'Simpanan sudah dihapus.',
    },
  },

  summary: {
    run: (run: Run, over: boolean): string =>
      `${over ? 'Selesai' : `Hari ${run.day}`}, kas ${rupiah(run.cash)}, laba bersih ${rupiah(run.profit)}`,
    career: (day: number, balance: number): string => `Hari ${day}, saldo ${rupiah(balance)}`,
    runs: (count: number): string => `${grouped(count)} permainan selesai`,
    challenges: (done: number, underWay: number): string =>
      `${grouped(done)} selesai${underWay ? `, ${underWay} sedang berjalan` : ''}`,
    replays: (underWay: number): string => `${underWay} sedang berjalan`,
  },

  advice: {
    framed: 'Di dalam situs lain, simpanan bisa hilang saat browser ditutup.',
    backUp: 'Safari bisa menghapus simpanan yang lama tak dibuka. Buat cadangan sesekali.',
    bringSave: 'Sudah pernah main di Safari? Ekspor di sana, lalu impor di sini.',
  },
  working: 'Sebentar…',
  slow: 'Penyimpanan sedang lambat. Hasilnya masih ditunggu…',
  refusals: {
    empty: 'Isinya kosong: tidak ada simpanan untuk diimpor.',
    tooLarge: 'Berkas terlalu besar: batasnya 128 MB.',
    tooDeep: 'Ini bukan ekspor Toko Buku Senja: isinya bersarang terlalu dalam, lebih dari 64 tingkat.',
    foreign: 'Ini bukan ekspor Toko Buku Senja.',
    cutOff: 'Ekspor ini terpotong. Salin atau unduh lagi sampai habis.',
    damaged: 'Ekspor ini rusak: isinya berubah atau tidak lengkap.',
    newer: 'Ekspor ini dibuat oleh versi yang lebih baru. Perbarui aplikasi dulu.',
    unreadable: 'Berkas tidak bisa dibaca. Coba pilih lagi.',
    newerHere: 'Simpanan di perangkat ini dibuat oleh versi yang lebih baru. Perbarui aplikasi dulu.',
    same: 'Isinya sama dengan simpananmu sekarang.',
    changed: 'Simpanannya berubah di tab atau jendela lain, jadi pertanyaan tadi dibatalkan.',
    gone: 'Simpanan itu sudah dipulihkan atau dihapus di tab lain.',
    storage: 'Penyimpanan penuh atau tidak tersedia.',
  },
  unchanged: 'Tidak ada yang diubah.',

  install: {
    title: 'Aplikasi',
    help: 'Pasang di layar utama agar bisa dibuka seperti aplikasi lain, juga tanpa internet.',
    button: 'Pasang aplikasi',
    installed: 'Aplikasi sudah terpasang di perangkat ini.',
    byMenu: 'Belum terpasang? Buka menu browser, lalu pilih “Instal aplikasi” atau “Tambahkan ke layar utama”.',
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
    licences: 'Lisensi pustaka yang dipakai',
    keepRefused: 'Browser belum mengizinkan. Pasang aplikasinya, atau ekspor sesekali.',
  },
} as const;
