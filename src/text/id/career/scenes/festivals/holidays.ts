import type { Script } from '../../../../script.ts';

export const holidays: { pasarmalam1: Script<never, 'yanti'>; pasarmalam2: Script<never, 'yanti'> } = {
  pasarmalam1: {
    extras: { yanti: 'Yanti' },
    lines: ({ lives, spouse }) => [
      ['narrator', 'Malamnya, lapangan berbau solar dan arum manis. Tong setan baru berhenti meraung.'],
      ['lawyer', 'Karcis bianglala sudah saya baca. Tak ada pasal tentang turun.'],
      lives('bayu') && ['bayu', 'Mancing ikan plastik, lima kali, nol. Jangan cerita-cerita.'],
      lives('ningsih') && ['ningsih', 'Gula sesendok jadi sebesar bantal. Ini baru bisnis.'],
      lives('laras') && ['laras', 'Komidi putarnya fals. Aku sudah naik tiga kali.'],
      spouse && ['narrator', `${spouse.name} memenangkan gayung untukmu, dengan modal tiga gayung.`],
      ['yanti', 'Tukang buku, ya? Aku yang tadi naik motor di dinding. Dua belas kali semalam, lepas tangan.'],
      ['yanti', 'Susahnya kalau rebahan: atap truk masih muter. Ada bacaan yang menenangkan?', 'worried'],
    ],
    choice: {
      ask: 'Yanti mau yang menenangkan.',
      after: (_, { fits, book }) => [
        fits
          ? ['yanti', `“${book}”… Lho. Berhenti. Tanahnya berhenti.`, 'glad']
          : ['yanti', 'Masih agak muter. Tapi barisnya lurus semua, ya. Sudah lama aku tak lewat jalan lurus.'],
      ],
    },
    outcome: 'Lampu padam satu-satu. Tinggal sebuah senter, di bak truk.',
  },

  pasarmalam2: {
    extras: { yanti: 'Yanti' },
    lines: ({ lives, earlier }) => [
      ['narrator', 'Pasar malam datang lagi, dan bianglalanya macet lagi. Joki tong setan melambaikan helm.'],
      earlier
        ? ['yanti', `“${earlier.book}” ikut aku ke tiga puluh lapangan. Maaf, jadi bau bensin.`, 'glad']
        : ['yanti', 'Dulu kita tak sempat ketemu. Tak apa, hidupku muter: pasti lewat lagi.'],
      lives('darto') && ['darto', 'Saya tidak takut naik. Saya cuma biasanya turun.'],
      lives('sari') && ['sari', 'Katanya muridku sedang belajar. Itu mereka, di ombak banyu.'],
      lives('yusuf') && ['yusuf', 'Biarkan macet. Dari puncak, Bimasakti sedang bagus.'],
      [
        'yanti',
        'Ini musim terakhirku. Uang saweran sudah jadi tanah sepetak. Ada buku tentang tanaman? Aku mau kenal yang betah di satu tempat.',
      ],
    ],
    choice: {
      ask: 'Yanti mau yang ada tanamannya.',
      after: (_, { fits }) => [
        fits
          ? ['yanti', 'Tak ke mana-mana, tapi naik terus? Lho, sama dengan aku.', 'glad']
          : ['yanti', 'Tak ada daunnya. Biar, kubaca sambil menunggu panen. Katanya lama.'],
        ['lawyer', 'Suratnya beres. Kolom alamat ia isi sendiri, pelan-pelan sekali.'],
      ],
    },
    outcome: 'Pada putaran terakhir, Yanti menyambar saweranmu: sebungkus biji cabai.',
  },
};
