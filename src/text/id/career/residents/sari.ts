import type { Voice } from '../residents.ts';

export const sari: Voice = {
  name: 'Sari',
  short: 'Sari',
  about: 'Guru SD yang gemar berkebun',
  lines: [
    'Oh, yang punya toko buku! Masuk, masuk. Awas pot cabainya.',
    'Muridku bertanya apakah buku bisa disetek. Kubilang, bisa: namanya dipinjamkan.',
    'Kemangi ini kubacakan novel tiap sore. Jangan tertawa, daunnya makin lebar.',
    'Kalau kamu lewat dan tak mampir, rasanya seperti lupa menyiram sesuatu.',
  ],
  thanks: 'Buatku? Aduh, kamu ini. Nanti pulangnya bawa cabai, ya. Harus.',
  away: 'Sedang mengajar. Tolong jangan petik tomatnya, belum merah.',
  notYet: 'Jangan ke situ dulu, ya. Ada yang belum siap dipindah dari persemaian.',
  story:
    'Ini novel terakhir yang dibaca Ibu. Berhenti di halaman 212. Tujuh tahun kubiarkan tertelungkup begini, takut halamannya hilang.',
  favour: 'Kalau ada pembatas untuk menjaga halaman Ibu, mungkin aku berani meneruskannya.',
  ending: 'Sudah tamat. Akhirnya bahagia, lho. Pembatasmu tetap di halaman 212, biar Ibu bisa menyusul.',
  epilogue: 'Sari membawa seluruh muridnya, dan sepot kemangi yang katanya tak mau ketinggalan.',
};
