import type { Voice } from '../residents.ts';

export const daeng: Voice = {
  name: 'Daeng Rewa',
  short: 'Daeng',
  about: 'Bekas nakhoda pinisi',
  lines: [
    'Naik, naik! Maksud saya, masuk. Kebiasaan.',
    'Berdagang itu seperti berlayar. Muatan jangan lebih berat daripada nyali.',
    'Telaga di sini bisa saya seberangi sambil bersin.',
    'Kalau saya masih punya kapal, kemudinya kita pegang bergantian.',
  ],
  thanks: 'Muatan diterima dengan baik. Terima kasih banyak, Saudara.',
  away: 'Melaut. Yah, menelaga.',
  notYet: 'Kabin nakhoda. Awak baru menunggu di geladak.',
  story:
    'Waktu kapal karam, semua awak selamat. Cincin ibu saya jual untuk ongkos pulang mereka. Saya tak menyesal. Hanya jari ini yang belum mengerti.',
  favour: 'Sedikit emas dari bukit ini cukup. Saya bisa menempanya sendiri.',
  ending: 'Cincin lama dari laut, yang ini dari gunung. Saya kira itu tandanya sauh boleh diturunkan.',
  epilogue: 'Daeng Rewa memeriksa simpul tiap lampion, lalu menyatakan toko ini laik layar.',
};
