import { rupiah } from '../../numbers.ts';

export const booksText = {
  table: 'Meja pilihan',
  by: (author: string): string => `oleh ${author}`,
  traits: 'Ciri buku',
  signed: 'Sudah punya pembaca.',
  soldFromTable: (name: string): string => `Laku: ${name}`,

  advice: {
    title: 'Ada saran?',
    asker: (name: string): string => `${name}: Ada saran?`,
    sentAway: 'Yang menunggu saran pamit pulang.',
  },

  evening: {
    guestBook: 'Buku tamu',
    about: (name: string): string => `tentang ${name}`,
    anasNote: 'Halaman ini kusisakan untuk pembacamu. Beri mereka satu-dua hari; buku bagus tak bisa diburu-buru.',
    ana: 'Ana',
    tally: (fit: number, asked: number, loyal: number): string =>
      `Saran yang pas hari ini: ${fit} dari ${asked}. Pembaca setia: ${loyal}.`,
    more: (count: number): string => `Baca ${count} catatan baru lainnya`,
  },

  boxes: {
    title: 'Kardus loak',
    help: 'Tukang loak lewat tiap malam. Kamu boleh memilih satu.',
    count: (items: number): string => `Isi ${items}`,
    buy: (price: number): string => `Beli ${rupiah(price)}`,
    takeOut: (left: number): string => `Ambil satu (sisa ${left})`,
    empty: 'Kardusnya sudah kosong.',
    kinds: {
      new: 'Judul baru!',
      double: 'Sudah punya, masuk stok',
      damaged: 'Buku langka!',
      find: 'Terselip di halaman',
    },
    damaged: 'Jilidnya lepas dan ada kertas terlipat di dalamnya. Perbaiki di rumah, lewat Katalog.',
    wished: 'Pas untuk salah satu titipan!',
    wishedBy: (name: string): string => `Pas untuk titipan ${name}!`,
    back: 'Kembali ke laporan',
  },

  wishes: {
    title: 'Daftar titipan',
    found: 'Bukunya sudah ada. Ia akan mampir.',
    promised: (name: string): string => `Ia kembali untuk ${name}, yang tadinya habis.`,
    underTheDoor: 'Ada titipan terselip di bawah pintu.',
    slipped: (name: string, ask: string): string => `${name} menyelipkan titipan di bawah pintu: “${ask}”`,
  },

  catalogue: {
    title: 'Katalog',
    count: (known: number, all: number): string => `${known} / ${all} judul`,
    signed: (signed: number, all: number): string => `${signed} / ${all} punya pembaca`,
    withReaders: 'Judul yang punya pembaca',
    loyal: (count: number, percent: string): string =>
      `${count} pembaca setia, ${percent} dari pengunjung. Mereka membeli dua buku sekaligus dan tak terlalu menawar.`,
    noLoyal: 'Pembaca pertama sebuah judul menandatangani kartunya, lalu jadi pembaca setia dan mengajak kawan.',
    tabs: { judul: 'Judul', tamu: 'Buku tamu', ana: 'Halaman Ana' },
    share: (found: number, all: number): string => `${found} dari ${all} ditemukan`,
    rare: 'Buku langka',
    tableHelp:
      'Etalase tokomu: judul yang sedang digemari menaikkan harga yang rela dibayar. Buka judul lain untuk menaruhnya di sini.',
    widensAt: (places: number, readers: number): string => `Muat ${places} judul mulai ${readers} pembaca setia.`,
    widened: (places: number): string => `Pembaca setiamu urunan papan. Meja pilihan kini muat ${places} judul.`,
    arrange: 'Tata otomatis',
    open: 'Lihat di Katalog',
    shelves: 'Rakmu',
    arranged: 'Meja pilihan sudah ditata.',
    showTable: {
      open: 'Pamerkan meja',
      share: 'Bagikan meja',
      heading: (day: number): string => `Meja pilihanku, hari ${day}`,
      invitation: 'Mau yang mana? Buka tokomu sendiri:',
    },
    foundHere: 'Buku yang kamu temukan di sini',
    missing: 'Belum ditemukan',
    inBoxes: 'Di kardus loak',
    inVillage: (village: string): string => `Di ${village}`,
    fromResident: (name: string): string => `Pada ${name}`,
    fromNewcomer: 'Pada calon warga',
    inMine: (level: number): string => `Tambang, tingkat ${level}`,
    broughtBack: (name: string): string => `Gerobak membawa pulang judul baru: ${name}.`,
    noNotes: 'Masih kosong. Pembaca yang mendapat buku yang pas menulis di sini satu-dua hari kemudian.',
    day: (day: number): string => `Hari ${day}`,
    noPages: 'Tiap buku langka menyimpan sehalaman tulisan Ana. Belum ada yang ketemu.',
    pages: (found: number, all: number): string => `${found} dari ${all} halaman.`,
    pagesEase: 'Tiap halaman memudahkan jalan turun ke bunkernya.',
    together: 'Semuanya tersambung',
  },

  detail: {
    toMend: (count: number): string => `${count} buku langka menunggu diperbaiki`,
    toRead: 'Baca dan perbaiki buku',
  },

  friends: {
    met: (met: number, all: number): string => `Permintaan bukunya terpenuhi ${met} dari ${all}.`,
    limit: (hearts: number): string =>
      `Hatinya berhenti di ${hearts} sampai kamu memenuhi permintaan berikutnya di toko.`,
  },

  greeting: {
    opening: [
      'Kuncinya datang lewat pos, dengan label menguning: “Toko Buku Senja. Pintunya agak seret, dorong pakai bahu. Ana.”',
      'Dulu Ana punya seratus lebih judul. Semua ia pinjamkan, dan kini tercecer di loteng, kardus loak, dan dusun di sekitar kota.',
      'Kumpulkan lagi, dan temukan pembaca untuk tiap buku, sampai toko kecil ini menjadi tempat baca kesayangan seisi kota.',
    ],

    title: 'Toko Buku Senja',
    next: 'Lanjut',
    begin: 'Buka pintunya',
    skip: 'Lewati',
    parcel: 'Ada paket untukmu',
    open: 'Baca surat',
    titles: (count: number): string => `Katalogmu kini berisi ${count} judul.`,
    thanks: 'Simpan suratnya',
  },
};
