import type { Voice } from '../residents.ts';

export const obet: Voice = {
  name: 'Obet',
  short: 'Obet',
  about: 'Pemain ukulele dari Biak',
  lines: [
    'Mari masuk! Di sini dingin sekali, e. Sa pu ukulele sampai menggigil.',
    'Buku anak paling enak dijadikan lagu. Katanya sedikit, artinya banyak.',
    'Gunung bagus juga. Macam ombak yang lupa turun.',
    'Ko datang, rumah ini jadi dekat pantai.',
  ],
  thanks: 'Adoh, ko baik sekali! Tunggu, sa bikin lagunya dulu.',
  away: 'Melatih paduan suara anak-anak. Ikuti saja bunyi ributnya.',
  notYet: 'Sabar dulu, Kawan. Lagu itu belum sampai refrein.',
  story:
    'Adik sa baru lima tahun waktu sa merantau. Tiap malam sa bacakan buku lewat telepon. Sinyal sering putus, dan kami selalu lupa sampai di mana.',
  favour: 'Buatkan pembatas, kah? Sa belah dua: satu di sini, satu sa kirim pulang.',
  ending: 'Sudah sampai di Biak! Tadi malam dia yang bacakan untuk sa. Sa pura-pura sinyal jelek, padahal menangis.',
  epilogue: 'Obet mengangkat teleponnya tinggi-tinggi, supaya Biak ikut mendengar.',
};
