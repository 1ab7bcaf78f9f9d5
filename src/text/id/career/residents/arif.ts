import type { Voice } from '../residents.ts';

export const arif: Voice = {
  name: 'Arif',
  short: 'Arif',
  about: 'Penulis yang lama tak menulis',
  lines: [
    'Saya pindah kemari untuk menulis. Sejauh ini sudah mengecat pagar dua kali.',
    'Hari ini dapat satu kalimat. Besok rencananya saya hapus.',
    'Di rak novelmu ada buku yang sebaiknya jangan dibaca. Jangan tanya yang mana.',
    'Kamu mendengarkan seperti pembaca yang baik: tidak melompat ke akhir.',
  ],
  thanks: 'Saya kehabisan kata-kata. Memang biasanya begitu, tapi kali ini karena senang.',
  away: 'Mencari ilham. Kemungkinan besar di warung.',
  notYet: 'Bab itu masih draf. Maaf.',
  story:
    'Novel saya satu-satunya laku sembilan eksemplar. Delapan dibeli ibu saya. Satu lagi dibeli Ana, yang lalu menyurati saya: “Teruskan.” Saya belum meneruskan.',
  favour: 'Saya ingin melihat, sekali saja, sebuah buku diperlakukan seperti harta.',
  ending:
    'Ada orang yang mau bersusah payah begini demi sebuah buku. Semalam saya menulis dua puluh halaman. Tokohnya menjaga toko.',
  epilogue: 'Arif tak membaca apa-apa. Ia sibuk menulis.',
};
