import type { Voice } from '../residents.ts';

export const wulan: Voice = {
  name: 'Wulan',
  short: 'Wulan',
  about: 'Pembatik',
  lines: [
    'Monggo. Pelan-pelan, malamnya masih panas.',
    'Satu kain tiga bulan. Jadi novel tebal itu bagiku cerpen.',
    'Kalau cantingku menetes, tetesnya kujadikan bunga. Bukan salah, cuma rencana baru.',
    'Motif ini belum bernama. Kubuat sambil mendengarkan ceritamu.',
  ],
  thanks: 'Matur nuwun. Kubuka pelan-pelan, nggih, biar senangnya awet.',
  away: 'Membilas kain di kali. Kembali selepas zuhur.',
  notYet: 'Yang di balik pintu itu masih tertutup malam. Sabar, nggih.',
  story:
    'Tujuh turunan keluargaku membatik motif yang sama. Yang ini motifku sendiri: rak buku dan kabut. Belum pernah kucelup. Takut Ibu kecewa.',
  favour: 'Kalau memang baru, warnanya harus baru juga. Bawakan tinta racikanmu.',
  ending:
    'Ibu lama sekali memandanginya. Lalu beliau bilang, motif kami dulu juga pernah baru. Sekarang kainnya beliau pakai.',
  epilogue: 'Wulan membentangkan kain tiga bulannya untuk diduduki anak-anak.',
};
