import { stars, unbrokenRupiah } from '../../amounts.ts';

export const careerText = {
  title: 'Karier',
  cancel: 'Batal',
  places: 'Tempat',
  views: { toko: 'Toko', katalog: 'Katalog', rumah: 'Rumah', kota: 'Kota', koran: 'Agenda' },
  waiting: 'menunggu',

  // For a player who reads no Indonesian, and whose own words could not be fetched.
  missingWords: {
    why: 'Career is in Indonesian for now: your language needs a connection once, to download its words.',
    retry: 'Try again',
  },

  balance: 'Saldo',
  rating: (rating: number): string => `Rating ${stars(rating)} dari 5`,
  day: (day: number): string => `Hari ${day}`,
  bills: (amount: string): string => `Tagihan ${amount}`,
  billsCharged: 'Toko sudah tutup',

  notices: {
    label: 'Kabar toko',
    waiting: 'Ada antrean di kasir',
    asker: 'Ada yang minta saran',
    delivery: 'Pesanan tiba',
    late: 'Waktunya tutup',
    ratingUp: (whole: number): string => `Rating mencapai ${whole}!`,
    ratingDown: (whole: number): string => `Rating turun di bawah ${whole}`,
  },

  risk: {
    tonight: {
      title: 'Tagihan malam ini terancam',
      detail: (balance: number): string =>
        `Walau stok laku seperti biasa, saldomu setelah tagihan malam ini diperkirakan ${unbrokenRupiah(balance)}. Saldo di bawah nol berarti bangkrut.`,
    },
    tomorrow: {
      title: 'Tagihan besok terancam',
      detail: (balance: number): string =>
        `Walau sisa uangmu dibelikan stok besok pagi dan laku seperti biasa, saldomu setelah tagihan besok diperkirakan ${unbrokenRupiah(balance)}. Saldo di bawah nol berarti bangkrut.`,
    },
    anyway: {
      order: 'Tetap pesan',
      build: 'Tetap bangun',
      hire: 'Tetap rekrut',
      choose: 'Tetap pilih',
      buy: 'Tetap beli',
      goOn: 'Tetap lanjutkan',
    },
  },

  menu: {
    link: 'Menu',
    title: 'Menu utama',
    backToShop: 'Kembali ke toko',
    resume: 'Lanjutkan',
    resumeHelp: 'Ulangi dari salah satu pagi ini. Yang terjadi sesudahnya akan dilupakan.',
    morning: (day: number): string => `Pagi hari ${day}`,
    standing: (balance: number, rating: number): string => `${unbrokenRupiah(balance)}, rating ${stars(rating)}`,
    solvent: 'masih aman',
    askGoBack: (day: number): string => `Kembali ke pagi hari ${day}?`,
    goBackDetail: 'Kariermu yang sekarang dipindahkan ke Simpanan lama di Pengaturan.',
    confirmGoBack: 'Ya, kembali',
    fresh: 'Karier baru',
    freshHelp: 'Mulai lagi dari hari pertama, dengan tiga rak dan sedikit modal.',
    askFresh: 'Mulai karier baru?',
    freshDetail: (day: number): string =>
      `Karier yang sudah sampai hari ${day} ini dipindahkan ke Simpanan lama di Pengaturan.`,
    confirmFresh: 'Ya, mulai baru',
  },
};
