import type { Voice } from '../residents.ts';

export const made: Voice = {
  name: 'Pak Made',
  short: 'Made',
  about: 'Pensiunan akuntan, jago catur',
  lines: [
    'Silakan duduk. Kamu putih. Oh, cuma bertamu? Itu juga pembukaan yang baik.',
    'Pembukuanmu rapi sampai ke rupiah. Saya hampir terharu.',
    'Pion yang sabar jadi menteri. Toko yang sabar jadi alamat.',
    'Denganmu saya tak keberatan remis.',
  ],
  thanks: 'Suksma. Saya catat sebagai utang budi. Jatuh temponya seumur hidup.',
  away: 'Di pos ronda, mengalahkan orang. Sebentar saja.',
  notYet: 'Langkah yang berani. Tapi terlalu dini.',
  story:
    'Saya bermain catur lewat surat dengan kawan di Singaraja, selama dua puluh tahun. Buku catatannya dimakan rayap. Saya malu, lalu berhenti membalas.',
  favour: 'Katanya buku rusak bisa hidup lagi di tanganmu. Boleh saya lihat buktinya?',
  ending:
    'Kalau buku saja bisa disambung, masa surat tidak. Ia sudah membalas. Isinya cuma: “Lama sekali mikirnya. Skak.”',
  epilogue: 'Pak Made menghitung yang hadir, lalu untuk pertama kalinya membulatkan: semua.',
};
