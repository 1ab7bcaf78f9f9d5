import type { Style } from '../../../sim/career/content/styles.ts';
import { rupiah } from '../../numbers.ts';

export const townText = {
  name: 'Lembah Senja',
  back: 'Kembali ke kota',
  places: {
    shop: { name: 'Toko Buku Senja', short: 'Toko buku' },
    home: { name: 'Rumah', short: 'Rumah' },
    bakery: { name: 'Toko roti', short: 'Roti' },
    barber: { name: 'Pangkas rambut', short: 'Pangkas' },
    lawyer: { name: 'Kantor pengacara', short: 'Pengacara' },
    market: { name: 'Pasar', short: 'Pasar' },
    gono: { name: 'Pondok Pak Gono', short: 'Pak Gono' },
    mine: { name: 'Tambang', short: 'Tambang' },
    villages: { name: 'Dusun-dusun', short: 'Dusun' },
  },
  awaited: (place: string): string => `${place}: ada yang menunggu`,
  talkTo: (name: string): string => `Mengobrol dengan ${name}`,
  keepers: {
    bakery: {
      name: 'Bu Ratmi',
      lines: [
        'Baru keluar dari oven. Orang yang mengurus buku sering lupa makan.',
        'Jendela ini sengaja kunyalakan tiap senja. Dulu tanda bagi penambang untuk pulang.',
        'Tak ada orang yang tetap jadi orang asing setelah diberi kue.',
      ],
    },
    barber: {
      name: 'Bang Ucok',
      lines: [
        'Duduk! Hidup terlalu singkat untuk rambut yang sopan.',
        'Arwah tambang pun langgananku. Enak, tak perlu disapu.',
        'Kau senang di cermin, pelangganmu senang di antrean. Itu ilmu.',
      ],
    },
    lawyer: {
      name: 'Bu Lestari',
      lines: [
        'Menikah cukup satu lembar. Berpisah empat puluh. Pikirkan baik-baik.',
        'Kue memang membuka pintu. Tapi saya hanya mengurus surat orang yang saling mendengarkan.',
        'Perkara terakhir di kota ini soal ayam. Berakhir damai, kecuali bagi ayamnya.',
      ],
    },
    market: {
      name: 'Bu Ratmi',
      lines: [
        'Aku juga ketua pasar. Gampang terpilih, waktu itu warganya cuma tiga.',
        'Pasar yang ramai membuat orang mau menetap. Lapak bertambah satu, bayi menyusul.',
        'Tiap tetangga baru berarti pembaca baru buatmu, dan perut baru buatku.',
      ],
    },
    gono: {
      name: 'Pak Gono',
      lines: [
        'Tujuh laut sudah kujelajahi. Yang paling dalam ternyata di belakang rumah.',
        'Kata orang tambang itu sudah habis. Yang habis itu rasa ingin tahu mereka.',
        'Arwah di bawah ramah-ramah. Mereka cuma tak betah menganggur.',
      ],
    },
  },

  houses: {
    title: 'Warga',
    population: (count: number): string => `${count} warga`,
    help: (count: number, limit: number, visitors: number): string =>
      `${count} dari ${limit} warga. Tiap warga menambah ${visitors} pengunjung sehari, dan menjadi pelanggan tetap.`,
    of: (name: string): string => `Rumah ${name}`,
    empty: 'Rumah kosong',
    emptyShort: 'Kosong',
    movingSoon: 'Penghuninya sedang dalam perjalanan. Satu warga datang tiap pagi.',
    plot: 'Rumah baru',
    plotShort: 'Bangun',
    plotDetail: 'Seorang warga akan pindah kemari.',
    full: (room: number): string =>
      `Kota sudah penuh. Pasar yang lebih ramai akan memberi tempat bagi ${room} warga lagi.`,
    ask: 'Bangun rumah baru?',
    confirm: 'Ya, bangun',
  },

  neighbour: {
    hearts: (hearts: number, most: number): string => `${hearts} dari ${most} hati`,
    likes: (shelf: string, base: string, flavour: string): string =>
      `Langganan rak ${shelf}. Suka olahan ${base.toLowerCase()} dan rasa ${flavour.toLowerCase()}.`,
    hours: (spans: readonly string[]): string => `Di rumah ${spans.join(' dan ')}.`,
    between: (from: string, to: string): string => `pukul ${from}–${to}`,
    from: (time: string): string => `mulai pukul ${time}`,
    isIn: 'Di rumah',
    backAt: (time: string): string => `Pulang pukul ${time}`,
    backTomorrow: 'Ada di rumah besok pagi',
    spouse: 'Pasanganmu',
    elsewhere: { till: 'Sedang menjaga kasirmu', upstairs: 'Menunggumu di rumah', shop: 'Sedang di tokomu' },
    visits: (count: number): string =>
      count > 1 ? `Kamu sudah ${count} kali bertamu.` : `Kamu ${count ? 'baru sekali' : 'belum pernah'} bertamu.`,
    visit: 'Bertamu',
    visitDetail: (energy: number, every: number, hearts: number): string =>
      `Bertamu perlu ${energy} tenaga. Kunjungan pertama, lalu tiap ${every} kunjungan, menambah satu hati. Dengan ${hearts} hati, ia mulai memesan khusus di tokomu.`,
    knock: 'Ketuk pintu',
    note: 'Pesan di pintu',
    privateRoom: 'Ruang dalam',
    privateDetail: (hearts: number): string => `Ruang dalam terbuka pada ${hearts} hati.`,
    frontRoom: 'Kembali ke ruang depan',
    story: (name: string): string => `Kisah ${name}`,
    readStory: 'Simak kisahnya',
    propose: 'Ajak menikah',
    askPropose: (name: string): string => `Ajak ${name} menikah?`,
    proposeDetail: 'Dengan sebuah buku. Kalau ia mau, kalian bertunangan.',
    betrothed: 'Tunanganmu',
    grant: 'Berikan',
    gifts: 'Hadiah',
    giftsHelp: 'Satu hadiah tiap pekan.',
    noGifts: 'Tak ada yang bisa dihadiahkan. Beli di toko roti, atau buat sendiri.',
    give: 'Beri',
    heartsFull: 'Hatinya sudah penuh',
    giveAnyway: 'Tetap beri?',
  },

  bakery: {
    title: 'Baru matang',
    help: 'Makan untuk tenaga, atau hadiahkan: tetangga yang akrab akan memesan khusus di tokomu.',
    pastry: (energy: number, hearts: number, held: number): string =>
      `+${energy} tenaga atau +${hearts} hati${held ? `. Kamu punya ${held}` : ''}`,
    special: 'Dibuat khusus untuk pasar.',
    bought: (name: string): string => `${name} masuk ke peti barang.`,
  },

  barber: {
    title: 'Gaya',
    help: (gains: string): string => `Makin senang kamu, makin sabar pelanggan. Gaya baru: ${gains}.`,
    spiritHelp: 'Arwah yang sudah didandani tak pernah pulang dengan tangan kosong.',
    who: 'Siapa yang didandani',
    you: 'Kamu',
    styles: {
      dreads: 'Gimbal merah muda dan hijau',
      mohawk: 'Mohawk',
      shaved: 'Plontos',
      gauges: 'Giwang lebar',
      noseRing: 'Anting hidung',
    } satisfies Record<Style, string>,
    worn: 'Dipakai',
    confirm: 'Ya, dandani',
    unstyle: 'Kembali seperti semula',
    unstyleDetail: 'Gratis, tetapi gaya yang dilepas harus dibayar lagi kalau kamu kangen.',
    confirmUnstyle: 'Ya, kembalikan',
  },

  lawyer: {
    marriage: 'Pernikahan',
    marriageHelp: (hearts: number, fee: number): string =>
      `Ajak ia menikah di rumahnya, pada ${hearts} hati dan sesudah kisahnya tuntas. Sesudah lamaran, suratnya diurus di sini: perlu ranjang untuk berdua, dan ${rupiah(fee)}. Pasanganmu ikut menjaga kasir.`,
    marry: 'Urus surat',
    askMarry: (name: string): string => `Menikah dengan ${name}?`,
    confirmMarry: 'Ya, menikah',
    divorce: 'Perceraian',
    divorceHelp: (fee: number, percent: number): string => `${rupiah(fee)}, lalu ${percent}% dari sisa uangmu.`,
    single: 'Belum menikah',
    divorceButton: 'Bercerai',
    askDivorce: (name: string): string => `Bercerai dengan ${name}?`,
    divorceCost: (total: number): string =>
      `Seluruhnya ${rupiah(total)}. Hatinya kembali ke 0, dan ia tak lagi menjaga kasir.`,
    confirmDivorce: 'Ya, bercerai',
  },

  gono: {
    title: 'Peta Pak Gono',
    villages: 'Jual buku lebih mahal, dan bawa pulang buku antik.',
    mine: 'Cari bijih untuk jilidan, tinta, dan prada di etalase.',
  },

  market: {
    help: (held: number, all: number, room: number): string =>
      `${held} dari ${all} pasar sudah hidup lagi. Tiap pasar memberi tempat bagi ${room} warga lagi, calon pelanggan tetapmu.`,
    title: 'Lapak',
    waitsFor: (quest: string): string => `Sebelum pasar berikutnya, selesaikan dulu “${quest}”.`,
    seeEnding: 'Kenang malam itu',
  },

  villages: {
    title: (name: string): string => `Dusun ${name}`,
    help: 'Kirim segerobak buku, satu kali semalam. Paginya gerobak pulang membawa uang dan buku antik yang rusak.',
    about: (houses: number, title: string): string => `${houses} rumah. Paling suka ${title}.`,
    cart: 'Gerobak buku',
    choose: 'Lihat',
    back: 'Kembali ke peta',
    effort: (energy: number): string => `Memuat gerobak perlu ${energy} tenaga.`,
    load: (count: number, sold: string, price: number): string =>
      `Bawa ${count}, laku ${sold}, ${rupiah(price)} per buku.`,
    ask: (count: number, title: string): string => `Muat ${count} ${title}?`,
    askDetail:
      'Bukunya diambil sekarang dari stok toko. Yang tak laku kembali besok pagi, bersama uang dan buku antik yang rusak.',
    confirm: 'Ya, muat',
    send: 'Muat',
    planned: (count: number, title: string, village: string): string =>
      `Malam ini gerobak membawa ${count} ${title} ke ${village}.`,
    lookInto: 'Tengok',
    lookDetail: (energy: number): string => `Pintunya tak dikunci. Perlu ${energy} tenaga.`,
    people: 'Titipan warga dusun',
    peopleHelp: (price: number): string =>
      `Bungkuskan satu judul, dan gerobak berikutnya ke sini mengantarnya. Yang pas dibayar ${rupiah(price)}.`,
    taste: (trait: string): string => `Kirimi lagi, ya. Apa saja yang “${trait}”, asal belum pernah.`,
    pack: 'Bungkus',
    repack: 'Ganti',
    packed: (title: string): string => `Menunggu gerobak: “${title}”.`,
    garden: 'Taman baca',
  },

  works: {
    barn: {
      name: 'Si Jalu',
      button: 'Sewa',
      detail: (cart: number, energy: number): string =>
        `Kerbau ini mau menarik gerobakmu: muat ${cart} buku, cukup ${energy} tenaga, dan gentanya memanggil lebih banyak pembeli.`,
    },
    granary: {
      name: 'Loteng yang kering',
      button: 'Sewa',
      detail: (copies: number): string =>
        `Tempat untuk ${copies} buku lagi dari tiap rak, tanpa sewa gudang tiap malam.`,
    },
    workshop: {
      name: 'Bangku kertas',
      button: 'Perbaiki',
      detail: (sheets: number): string =>
        `Arwah yang duduk di sini membuat ${sheets} lembar daluang semalam, untuk buku tulis dan jilidan khusus.`,
    },
    once: 'Bayar sekali saja.',
    working: 'Sudah jalan',
    seat: 'Dudukkan',
    noSpirit: 'Belum ada arwah yang kamu kenal. Carilah di tambang.',
    confirm: 'Ya, bayar',
  },
};
