import type { Script } from '../../../../script.ts';

export const rains: { laron1: Script<never, 'jupri'>; laron2: Script<never, 'jupri'> } = {
  laron1: {
    extras: { jupri: 'Pak Jupri' },
    lines: ({ lives }) => [
      [
        'narrator',
        'Hujan reda selepas magrib, dan laron naik dari tanah. Semua lampu dipadamkan, kecuali satu di pos ronda, di atas baskom air.',
      ],
      ['baker', 'Sayapnya ditampi, sisanya jadi peyek. Besok kalian bilang geli sambil tambah.'],
      lives('bayu') && ['bayu', 'Sisakan buat umpan. Ini hari rayanya ikan.'],
      lives('darto') && ['darto', 'Setahun di bawah tanah, lalu lari ke lampu. Saya paham betul.'],
      lives('meilan') && ['meilan', 'Jangan disapu dulu! Jalannya jadi bersisik emas.'],
      ['jupri', 'Sebagai hansip, saya tidak takut gelap. Saya dekat lampu untuk mengamankan baskom.', 'worried'],
      ['jupri', 'Ada buku hantu? Untuk mengenali pelaku, kalau ketemu waktu ronda.'],
    ],
    choice: {
      ask: 'Pak Jupri mau yang ada hantunya.',
      after: (_, { fits }) => [
        fits
          ? ['jupri', 'Oh, mereka punya urusan sendiri. Jadi selama ini bukan saya yang dicari.', 'glad']
          : ['jupri', 'Tak ada hantunya? Satu pun? Alhamdulillah. Maksud saya, sayang sekali.', 'glad'],
      ],
    },
    outcome: 'Malam itu kentongan dipukul tiap jam, dan cuma sekali karena kaget.',
  },

  laron2: {
    extras: { jupri: 'Pak Jupri' },
    lines: ({ lives, earlier }) => [
      [
        'narrator',
        'Hujan reda, laron keluar, baskom di pos ronda penuh. Lalu lampu berkedip, dan baskom itu tinggal airnya.',
      ],
      earlier
        ? ['jupri', `Bukan hantu. Sejak ronda ditemani “${earlier.book}”, saya tak gampang menuduh.`]
        : ['jupri', 'Dulu saya pasti menuduh hantu. Untung waktu itu kamu tak datang.'],
      ['baker', 'Tepung peyekku sudah diaduk, Pri. Temukan.', 'cross'],
      lives('bayu') && ['bayu', 'Kenapa semua melihat aku? Ember ini memang selalu kubawa.', 'worried'],
      lives('ningsih') && ['ningsih', 'Aku punya alibi. Masih di oven.'],
      lives('tiur') && ['tiur', 'Jejaknya masih muda. Kecil, berjari empat.'],
      ['jupri', 'Jangan ada yang pulang. Saya perlu buku yang ada teka-tekinya. Untuk prosedur.'],
    ],
    choice: {
      ask: 'Pak Jupri mau yang ada teka-tekinya.',
      after: ({ cat }, { fits }) => [
        fits
          ? ['jupri', 'Kalau menurut buku begini, curigai yang paling tenang.', 'glad']
          : ['jupri', 'Tak ada petunjuknya. Saya duduk dulu, membaca. Lho, ini apa yang empuk?'],
        ['narrator', `Di bangku pos, ${cat ?? 'kucing tokomu'} tidur pulas. Di kumisnya menempel sehelai sayap.`],
      ],
    },
    outcome: 'Pelaku dikenai tahanan toko. Peyeknya diganti kacang.',
  },
};
