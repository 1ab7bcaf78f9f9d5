import type { Voice } from '../residents.ts';

export const bayu: Voice = {
  name: 'Bayu',
  short: 'Bayu',
  about: 'Pemancing yang bangun paling pagi',
  lines: [
    'Maaf bau amis. Duduk saja di ember itu, yang tengkurap.',
    'Tadi dapat nila segini. Oke, segini. Ya sudah, segini.',
    'Buku anak itu buat keponakan. Keponakanku… banyak.',
    'Di telaga aku bisa diam berjam-jam. Sama kamu juga bisa. Itu pujian.',
  ],
  thanks: 'Wah. Biasanya aku harus menunggu tiga jam baru dapat sesuatu.',
  away: 'Di telaga. Ikan tidak bisa disuruh menunggu.',
  notYet: 'Eh, jangan! Di dalam cuma… jala. Jala yang sangat pribadi.',
  story:
    'Aku tak punya keponakan. Buku-buku itu buatku sendiri. Dulu putus sekolah, dan baru sekarang belajar mengeja. Buku pertamaku malah tercebur.',
  favour: 'Ada buku tua yang sudah kamu perbaiki? Aku mau coba yang tanpa gambar.',
  ending: 'Sebelas malam, tapi selesai. Tanpa gambar! Ternyata gambarnya muncul sendiri di kepala.',
  epilogue: 'Bayu duduk paling belakang. Telunjuknya berjalan pelan di bawah tiap baris.',
};
