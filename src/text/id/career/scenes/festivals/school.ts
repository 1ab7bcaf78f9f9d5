import type { Script } from '../../../../script.ts';

export const school: { sekolah1: Script<never, 'tika'>; sekolah2: Script<never, 'tika' | 'wati'> } = {
  sekolah1: {
    extras: { tika: 'Tika' },
    lines: ({ lives }) => [
      [
        'narrator',
        'Sekolah mulai hari Senin. Untuk Tika, belum: sudah empat pagi ia memeluk tiang gerbang, dalam seragam yang baru akan pas di kelas tiga.',
      ],
      ['baker', 'Sudah kubujuk pakai donat. Donatnya masuk, anaknya tidak.'],
      lives('sari') && ['sari', 'Bangkunya dekat jendela. Bibit pindahan memang layu dulu.'],
      lives('bayu') && ['bayu', 'Jangan ditarik. Ulur dulu, nanti mendekat sendiri.'],
      ['tika', 'Kambingku tak boleh ikut. Terus di dalam aku ngobrol sama siapa?', 'worried'],
      ['tika', 'Kalau binatangnya di dalam buku, boleh masuk? Yang buat anak kecil, ya. Aku baru kenal huruf T.'],
    ],
    choice: {
      ask: 'Tika mau buku anak kecil yang ada binatangnya.',
      after: (_, { fits }) => [
        fits
          ? ['tika', 'Ada binatangnya! Jangan takut, ya. Kita masuk sama-sama.', 'glad']
          : ['tika', 'Bukan yang begini. Tapi kasihan, dia juga tak kenal siapa-siapa. Biar kutemani.'],
      ],
    },
    outcome: 'Memeluk buku perlu dua tangan. Tiang gerbang akhirnya dilepas.',
  },

  sekolah2: {
    extras: { tika: 'Tika', wati: 'Bu Wati' },
    lines: ({ lives, earlier }) => [
      ['narrator', 'Hari pertama sekolah. Tika menggandeng adiknya melewati gerbang, dengan wibawa orang lama.'],
      earlier
        ? ['tika', `Dia kupinjami “${earlier.book}”. Dulu aku masuk sama buku itu.`, 'glad']
        : ['tika', 'Dulu aku seminggu memeluk tiang itu. Kakak tak lihat, kan? Bagus.'],
      ['narrator', 'Adiknya masuk tanpa menoleh. Yang kini memeluk tiang adalah ibunya.'],
      lives('sari') && ['sari', 'Muridku tiga puluh. Yang di jendela empat puluh, sebab ada nenek.'],
      lives('ningsih') && ['ningsih', 'Aku jualan kue, yang laku tisunya.'],
      lives('obet') && ['obet', 'Mama, jangan menangis, e. Nanti sa ikut.'],
      [
        'wati',
        'Rumah bakal sepi sampai jam sepuluh. Ada yang lucu? Jangan buku anak kecil, nanti saya ingat lagi.',
        'worried',
      ],
    ],
    choice: {
      ask: 'Bu Wati mau yang lucu, dan jangan buku anak kecil.',
      after: (_, { fits }) => [
        fits
          ? ['wati', 'Baru halaman satu, kok sudah… Aduh. Ini air mata yang lain, ya.', 'glad']
          : ['wati', 'Belum bisa bikin lupa. Tapi lebarnya pas untuk menutupi muka.'],
        ['baker', 'Sini, duduk. Ibumu dulu juga di tiang itu.'],
      ],
    },
    outcome: 'Bel pulang berbunyi. Si bungsu harus menunggu: ibunya tanggung, sedikit lagi.',
  },
};
