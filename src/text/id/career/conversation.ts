import { rupiah } from '../../numbers.ts';

export const conversationText = {
  you: 'Kamu',
  offer: 'Sarankan',
  search: 'Cari di rak',
  promise: 'Saya carikan',
  promiseHelp: 'dibantu, tanpa tip',
  later: 'Nanti dulu',
  soldOut: 'Stok raknya habis',
  openLoved: (name: string): string => `Buka “${name}”`,
  askOne: 'Kamu sempat bertanya satu hal:',
  shortlist: 'Yang kamu ambilkan',
  narrowed: 'Sebentar… nah. Pasti salah satu dari ini.',
  returning: 'Titipannya sudah ada! Salah satu dari ini.',
  putBy: 'Ini buku yang tempo hari habis.',
  lessons: {
    halfRemembered:
      'Ia mencari satu buku tertentu dan ingatannya separuh benar: buka “Cari di rak”, lalu lihat sampulnya.',
    anotherLikeIt: 'Ia mau buku lain yang mirip: cari yang punya hal kesukaannya, tanpa hal yang ia keluhkan.',
    cantSay: 'Ia belum bisa bilang maunya apa, tetapi ucapannya menunjukkan mana yang layak ditanyakan.',
    twoRoads: 'Ia meminta satu hal dan keceplosan hal lain: jawab yang mana saja, keduanya benar.',
  },

  verdict: {
    outcomes: { fit: 'Pas sekali!', near: 'Hampir pas', miss: 'Belum pas', promised: 'Sudah dicatat' },
    soldOut: 'Pas, tetapi habis',
    promised: [
      'Terima kasih. Saya mampir lagi kalau sudah ada.',
      'Tidak buru-buru, kok. Yang penting pas.',
      'Wah, dicatat segala. Saya tunggu kabarnya.',
    ],
    tomorrow: [
      'Nah, yang itu! Yah, habis? Besok ke sini lagi, deh.',
      'Sudah ketemu, malah kosong. Tolong sisakan satu buat besok, ya.',
      'Cocok, tinggal bukunya yang belum ada. Sampai besok!',
    ],
    sold: (price: number): string => `Terjual ${rupiah(price)}.`,
    haggled: (price: number): string => `Ditawar, jadi ${rupiah(price)}.`,
    boughtAnyway: 'Tetap dibeli.',
    tip: (tip: number): string => `Tip ${rupiah(tip)}.`,
    noSale: 'Tidak jadi membeli.',
    wished: 'Masuk daftar titipan. Ia kembali setelah tokomu punya bukunya.',
    restock: (shelf: string): string => `Ia kembali besok. Pastikan stok ${shelf} sudah ada.`,
    gaveUp: (name: string): string => `Daftar titipan penuh, jadi ${name} berhenti menunggu.`,
    comesAgain: 'Ia akan bertanya lagi lain hari.',
    signed: (signed: number, all: number): string =>
      `Pembaca pertamanya! Kini ${signed} dari ${all} judul punya pembaca.`,
    wanted: 'Yang dicari',
    slipped: 'Yang keceplosan',
    without: (trait: string): string => `Bukan: ${trait}`,
    either: (traits: readonly string[]): string => traits.join(' atau '),
    wouldFit: 'Yang pas sebenarnya',
    noneFitted: 'Di rakmu memang belum ada yang pas. Untuk itu ada “Saya carikan”.',
    gift: 'Hadiah untuk katalogmu',
    done: 'Lanjut',
  },
};
