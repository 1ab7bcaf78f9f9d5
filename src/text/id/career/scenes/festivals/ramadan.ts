import type { Script } from '../../../../script.ts';

export const ramadan: { takbiran1: Script<never, 'tonah' | 'rahmat'>; takbiran2: Script<never, 'tonah'> } = {
  takbiran1: {
    extras: { tonah: 'Mak Tonah', rahmat: 'Rahmat' },
    lines: ({ lives }) => [
      [
        'narrator',
        'Sudah diumumkan: besok Lebaran. Takbir bersahutan dari bukit ke bukit, dan beduk diarak di antara obor.',
      ],
      ['barber', 'Simpang dijaga pemuda gereja. Kalian takbir saja, jalan urusan kami.'],
      lives('sari') && ['sari', 'Zakat fitrah sudah diantar semua. Baru sekarang aku lega.'],
      lives('bayu') && ['bayu', 'Sebulan menghitung hari. Sekarang habis, kok sedih.'],
      lives('yusuf') && ['yusuf', 'Hilalnya tipis, dan cuma sebentar. Tiap tahun saya tetap gemetar.'],
      ['tonah', 'Rahmat berangkat habis sahur, naik motor. Mak tidak menunggu, kok. Mak menjaga ketupat.', 'worried'],
      ['narrator', 'Ketupatnya di dapur. Mak Tonah di pinggir jalan.'],
      ['tonah', 'Pinjami Mak yang tebal, biar tak menengok tiap ada motor. Jangan yang tegang.'],
    ],
    choice: {
      ask: 'Mak Tonah mau yang tebal, dan jangan yang menegangkan.',
      after: (_, { fits }) => [
        fits
          ? ['narrator', 'Satu bab, tiga bab. Sebuah motor berhenti, dan baru kali ini ia tak menengok.']
          : [
              'narrator',
              'Ia tak maju dari halaman satu, tapi tangannya jadi punya pegangan. Lalu sebuah motor berhenti.',
            ],
        ['rahmat', 'Assalamualaikum. Baca apa, Mak?', 'glad'],
        ['tonah', 'Waalaikumsalam. Ya Allah, kurusnya! Masuk. Makan.', 'glad'],
      ],
    },
    outcome: 'Bukunya tertinggal di bangku. Takbir berlanjut sampai subuh.',
  },

  takbiran2: {
    extras: { tonah: 'Mak Tonah' },
    lines: ({ lives, earlier }) => [
      [
        'narrator',
        'Beduk dan obor lewat lagi. Rahmat, anak Mak Tonah, tak pulang: ia kini sopir bus, dan kebagian mengantar orang mudik.',
      ],
      earlier
        ? [
            'tonah',
            `Dulu Mak menunggu ditemani “${earlier.book}”. Tak ada yang ditunggu, kok malah lebih lama.`,
            'worried',
          ]
        : ['tonah', 'Dulu Mak menunggu di sini sampai dia datang. Sekarang ketupatnya telanjur dua puluh.', 'worried'],
      lives('ningsih') && ['ningsih', 'Oporku kubawa ke sini saja, Mak. Sekalian orangnya.'],
      lives('darto') && ['darto', 'Saya lama jadi yang tak pulang. Malam begini, yang di jalan juga ingat.'],
      lives('made') && ['made', 'Waktu Galungan saya ngejot kemari. Sekarang saya menagih ketupat.'],
      ['tonah', 'Ada buku tentang perjalanan? Mak mau tahu rasanya. Jangan yang sedih.'],
    ],
    choice: {
      ask: 'Mak Tonah mau kisah perjalanan, dan jangan yang sedih.',
      after: (_, { fits }) => [
        fits
          ? ['tonah', 'Jauh, ya. Dan lima puluh ibu dapat anaknya, diantar anak Mak.', 'glad']
          : ['tonah', 'Bukan ini yang Mak cari. Biar, nanti Mak ceritakan ke dia. Supaya teleponnya lama.'],
        ['barber', 'Rahmat menelepon? Stop dulu pawainya! Dekatkan beduk itu, biar dengar dia!', 'glad'],
      ],
    },
    outcome: 'Di parkiran yang jauh, seorang sopir ikut bertakbir, telat setengah detik.',
  },
};
