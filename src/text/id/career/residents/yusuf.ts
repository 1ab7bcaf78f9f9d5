import type { Voice } from '../residents.ts';

export const yusuf: Voice = {
  name: 'Pak Yusuf',
  short: 'Yusuf',
  about: 'Pengamat bintang',
  lines: [
    'Selamat pagi. Bagi saya ini larut malam, tapi silakan masuk.',
    'Cahaya bintang itu surat lama yang baru sampai. Mirip buku, bukan?',
    'Lampu baca dari tokomu redupnya pas. Saturnus tidak terganggu.',
    'Saya sudah mencatat jam kedatanganmu. Lebih teratur daripada komet.',
  ],
  thanks: 'Ini tak ada dalam almanak saya. Kejutan yang menyenangkan.',
  away: 'Tidur, atau di bukit. Keduanya tak bisa diganggu. Datanglah pagi.',
  notYet: 'Mata perlu waktu untuk terbiasa dengan gelap. Persahabatan juga.',
  story:
    'Almarhumah istri saya menamai bintang sesukanya. Yang itu Si Cerewet. Sejak pengait teropongnya patah, saya hanya memakai teropong saya sendiri.',
  favour: 'Sebuah pengait tembaga kecil, itu saja. Saya ingin melihat lewat lensanya lagi.',
  ending: 'Fokusnya masih seperti ia tinggalkan. Agak kabur untuk mata saya. Tidak akan saya ubah.',
  epilogue: 'Pak Yusuf melewatkan hujan meteor. Katanya, di bawah sini sedang lebih terang.',
};
