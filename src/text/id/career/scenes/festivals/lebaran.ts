import type { Script } from '../../../../script.ts';

export const lebaran: { idulfitri1: Script; idulfitri2: Script } = {
  idulfitri1: {
    lines: ({ lives, spouse, owner }) => [
      [
        'narrator',
        `Seusai salat Id, semua pintu dibuka. ${spouse ? `Kamu dan ${spouse.name}` : 'Kamu'} mulai dari yang paling harum.`,
      ],
      ['baker', `Maaf lahir batin, ${owner ?? 'Nak'}. Semua kumaafkan, kecuali kalau tak tambah.`, 'glad'],
      ['barber', 'Selamat Lebaran! Tak berlebaran aku, jadi paling pagi keliling. Sudah enam opor.', 'glad'],
      lives('sari') &&
        spouse?.id !== 'sari' && ['sari', 'Maaf lahir batin! Muridku antre salim. Yang itu sudah dua kali.'],
      lives('bayu') && spouse?.id !== 'bayu' && ['bayu', 'Kosong-kosong, ya. Macam hasil pancingku kemarin.'],
      lives('ningsih') &&
        spouse?.id !== 'ningsih' && [
          'ningsih',
          'Sugeng riyadi! Kaleng biskuitnya isi rengginang. Maaf juga untuk itu.',
        ],
      lives('meilan') &&
        spouse?.id !== 'meilan' && ['meilan', 'Aku menjaga rumah yang ditinggal mudik. Waktu Imlek, gantian.'],
      lives('wulan') && spouse?.id !== 'wulan' && ['wulan', 'Baru sungkem pada Ibu. Mataku jangan dilihat, nggih.'],
      [
        'narrator',
        'Pintu terakhir ada di puncak tanjakan. Di pondok Pak Gono, dua puluh gelas sirop masih penuh semua.',
      ],
      [
        'gono',
        'Bukan menunggu tamu, aku memang haus. Maaf lahir batin, terutama untuk ceritaku yang dilebih-lebihkan.',
      ],
      ['gono', 'Nah, karena sudah bersih, aku perlu bahan baru. Ada cerita laut yang menegangkan?'],
    ],
    choice: {
      ask: 'Pak Gono mau cerita laut yang menegangkan.',
      after: (_, { fits, book }) => [
        fits
          ? ['gono', `“${book}”! Persis pengalamanku. Sebentar, kubaca dulu pengalamannya.`, 'glad']
          : ['gono', 'Kurang badai. Tak apa, badainya dariku. Yang penting ada yang naik kemari.', 'glad'],
      ],
    },
    outcome: 'Rombongan di belakangmu tiba, terengah-engah. Gelasnya kurang.',
  },

  idulfitri2: {
    lines: ({ lives, earlier, spouse, owner }) => [
      [
        'narrator',
        'Seusai salat Id, Pak Gono tak menunggu tamu. Ia bersarung baru, dan memimpin rombongan dari pintu ke pintu.',
      ],
      earlier
        ? [
            'gono',
            `Dulu kamu naik membawa “${earlier.book}”. Isinya sudah jadi pengalamanku, jadi maaf lahir batin lagi.`,
            'glad',
          ]
        : ['gono', 'Dulu aku menunggu sampai siropnya disemuti. Lalu kupikir, aku kan penjelajah.', 'glad'],
      lives('sari') &&
        spouse?.id !== 'sari' && ['sari', 'Taqabbalallahu minna wa minkum. Bawa cabai, ya, buat melawan santan.'],
      lives('darto') && spouse?.id !== 'darto' && ['darto', 'Habis ini saya nyekar. Kawan lama juga perlu didatangi.'],
      lives('ningsih') &&
        spouse?.id !== 'ningsih' && ['ningsih', 'Kupat itu ngaku lepat, mengaku salah. Aku mengaku: kurang garam.'],
      lives('togar') &&
        spouse?.id !== 'togar' && ['togar', 'Ikut aku! Tahun baru nanti gantian, kalian ke rumahku. Mana rendangnya?'],
      lives('daeng') && spouse?.id !== 'daeng' && ['daeng', 'Naik, naik! Ketupat di rumah lain. Di sini burasa.'],
      lives('aminah') &&
        spouse?.id !== 'aminah' && ['aminah', 'Salim dulu. Ini amplopmu. Di mata Nenek kamu masih kelas dua.'],
      ['narrator', 'Pintu terakhir milik Bu Ratmi. Seisi kota makan di sini, dan ia belum duduk sejak subuh.'],
      [
        'baker',
        `Dulu Ana yang menyuruhku duduk. Carikan cerita keluarga, ${owner ?? 'Nak'}. Jangan ada makanannya. Tiga hari aku mengaduk santan.`,
      ],
    ],
    choice: {
      ask: 'Bu Ratmi mau cerita keluarga, dan jangan ada makanannya.',
      after: (_, { fits }) => [
        fits
          ? ['baker', 'Keluarga orang ternyata repot juga. Kukira cuma kalian.', 'glad']
          : ['baker', 'Bukan pesananku. Tapi ini Lebaran, jadi sudah kumaafkan. Mana kursinya?', 'glad'],
      ],
    },
    outcome: 'Bu Ratmi duduk. Di belakang, tanpa disuruh, tamu-tamunya mencuci piring.',
  },
};
