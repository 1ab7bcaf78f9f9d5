import type { Script } from '../../../../script.ts';

export const language: { sumpah1: Script<never, 'nando'>; sumpah2: Script<never, 'nando'> } = {
  sumpah1: {
    extras: { nando: 'Nando' },
    lines: ({ lives }) => [
      [
        'narrator',
        'Murid-murid berbaris dalam baju adat pinjaman. Pembaca ikrar, anak pindahan dari Flores, bersembunyi di belakangmu.',
      ],
      ['nando', 'Kaka, jangan bilang saya di sini. Kata teman-teman, saya omong macam orang menyanyi.', 'worried'],
      ['barber', 'Aku dibilang macam orang berkelahi. Padahal merayu aku itu.'],
      lives('ningsih') && ['ningsih', 'Aku medok, Le. Kuenya tetap laku, to?'],
      lives('sari') && ['sari', 'Bunyinya “menjunjung bahasa persatuan”. Logatmu boleh ikut.'],
      lives('laras') && ['laras', 'Menyanyi itu tuduhan? Aku dibayar untuk itu.'],
      ['nando', 'Kalau begitu kasih saya buku tentang musik. Biar menyanyi betul sudah.'],
    ],
    choice: {
      ask: 'Nando mau yang ada musiknya.',
      after: (_, { fits }) => [
        fits
          ? ['nando', 'Orang tulis satu buku tentang bunyi? Berarti bunyi saya juga boleh.', 'glad']
          : ['nando', 'Tidak ada musiknya, Kaka. Coba saya baca… Eh. Sekarang ada.', 'glad'],
        ['narrator', 'Ia maju. “Kami putra dan putri Indonesia,” naik di tengah, berayun di ujung.'],
      ],
    },
    outcome: 'Satu lapangan menirukan ikrarnya, lengkap dengan lagunya.',
  },

  sumpah2: {
    extras: { nando: 'Nando' },
    lines: ({ lives, earlier }) => [
      [
        'narrator',
        'Kali ini ikrar dibaca berdua: Nando dari Flores, Lilis dari Garut. Upacara sudah bubar, Nando masih gemetar.',
      ],
      earlier
        ? ['nando', `Dulu saya berani maju karena pegang “${earlier.book}”. Yang ini lebih berat, Kaka.`]
        : ['nando', 'Dulu saya maju tanpa buku, dan selamat. Yang ini lebih berat, Kaka.'],
      ['nando', 'Dia injak kaki saya, lalu bilang “punten”. Saya tidak tahu artinya, tapi saya mau diinjak lagi.'],
      lives('darto') && ['darto', 'Saya tak tahu apa-apa soal cinta. Tapi jangan mulai dari jilid dua.'],
      lives('bayu') && ['bayu', 'Tulis surat saja. Hurufnya yang besar-besar.'],
      lives('arif') && ['arif', 'Suratnya bisa saya bantu. Tahun depan jadi.'],
      ['nando', 'Ada cerita cinta? Jangan yang sedih. Saya mau tiru sampai habis.'],
    ],
    choice: {
      ask: 'Nando mau cerita cinta, dan jangan yang sedih.',
      after: (_, { fits }) => [
        fits
          ? ['nando', 'Ini dia. Kalimatnya saya pinjam satu, nanti saya kembalikan.', 'glad']
          : ['nando', 'Ini tidak bisa ditiru. Saya pakai kata sendiri sudah. Bukunya buat selip surat.'],
        ['barber', 'Flores sama Garut bisa surat-suratan. Untuk itulah orang bersumpah tahun dua lapan.', 'glad'],
      ],
    },
    outcome: 'Balasannya satu kata: “Mangga.” Nando membawakannya dua kilo.',
  },
};
