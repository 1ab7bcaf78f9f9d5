import type { Script } from '../../../../script.ts';

export const yearEnd: { tahunbaru1: Script<never, 'lusia'>; tahunbaru2: Script<never, 'lusia' | 'yanuar'> } = {
  tahunbaru1: {
    extras: { lusia: 'Bidan Lusia' },
    lines: ({ lives }) => [
      ['narrator', 'Malam tahun baru. Jagung dibakar di depan puskesmas, supaya yang piket kebagian.'],
      ['lusia', 'Waktu Natal, Bidan Nur yang jaga supaya saya bisa misa. Malam ini dan Lebaran, giliran saya.'],
      ['barber', 'Jam dua belas aku pamit, ya. Mandok hata lewat telepon: berdoa, minta maaf satu-satu. Habis pulsa.'],
      lives('ningsih') && ['ningsih', 'Stoples kiriman Natal tak boleh pulang kosong. Kuisi nastar.'],
      lives('darto') && ['darto', 'Tahun baru lagi. Yang lama saja belum habis saya pakai.'],
      lives('obet') && ['obet', 'Habis ibadah kunci tahun, sa keliling. Satu pintu, satu lagu!'],
      ['lusia', 'Di dalam sudah bukaan lima. Ada bacaan tipis? Yang tebal tak pernah sempat tamat.'],
    ],
    choice: {
      ask: 'Bidan Lusia mau yang tipis.',
      after: (_, { fits }) => [
        fits
          ? ['lusia', 'Tamat! Buku pertama tahun ini, di hari terakhir. Nah, saya dipanggil.', 'glad']
          : ['lusia', 'Ini baru tamat tahun depan. Untung tahun depan sebentar lagi. Nah, saya dipanggil.'],
      ],
    },
    outcome: 'Tengah malam semua trompet berbunyi, lalu diam satu-satu. Di dalam ada yang lebih nyaring.',
  },

  tahunbaru2: {
    extras: { lusia: 'Bidan Lusia', yanuar: 'Yanuar' },
    lines: ({ lives, earlier, spouse }) => [
      [
        'narrator',
        'Ada kue di antara jagung bakar. Yanuar, yang lahir di puskesmas tepat saat tahun berganti, berulang tahun.',
      ],
      earlier
        ? ['lusia', `Malam itu “${earlier.book}” ada di saku saya. Buku pertama yang ia tendang.`, 'glad']
        : ['lusia', 'Kamu tak ada malam itu, ya? Tiga puluh trompet kalah.', 'glad'],
      ['barber', 'Dikiranya kembang api itu untuk dia. Jangan ada yang kasih tahu.'],
      lives('sari') && ['sari', 'Bangkunya sudah kusiapkan. Aku suka menyemai dari awal.'],
      lives('bayu') && ['bayu', 'Dulu dia segini. Sungguh, yang ini tak kulebihkan.'],
      lives('rina') && ['rina', 'Kartu Natal terakhir sudah kuantar. Masih tahun yang sama!'],
      spouse && ['narrator', `Diam-diam ${spouse.name} menukar jagungmu yang gosong dengan miliknya.`],
      ['yanuar', 'Dor!', 'glad'],
      ['lusia', 'Saya mau memberi kado: buku anak kecil, yang ada musiknya. Semua barang ia tabuh.'],
    ],
    choice: {
      ask: 'Yanuar perlu buku anak kecil yang ada musiknya.',
      after: (_, { fits }) => [
        fits
          ? ['lusia', 'Lihat, kakinya ikut! Tuhan memberkatimu, Nak. Tetanggamu juga.', 'glad']
          : ['lusia', 'Bukan yang saya bayangkan. Tapi ditabuh, bunyinya bagus. Isinya bisa menunggu.'],
      ],
    },
    outcome: 'Semua menghitung mundur sambil berbisik. Yang berulang tahun sudah tidur.',
  },
};
