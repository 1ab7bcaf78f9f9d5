import type { Script } from '../../../script.ts';

export const endingScripts: Record<'tamat', Script> = {
  tamat: {
    lines: ({ readers: [first, second, third], spouse, shop }) => [
      [
        'narrator',
        'Pasar sudah bubar, tapi orang-orang berjalan ke arah yang sama. Ada yang mengepit tikar. Semuanya mengepit buku.',
      ],
      [
        'baker',
        'Sesudah tambang ditutup, pernah di lembah ini tinggal tiga lampu: punyaku, punya Gono, punya Ana. Kutanya buat apa ia masih buka. Katanya, “Mereka sedang jalan.”',
      ],
      ['baker', 'Lama betul jalannya, Na. Tapi lihat. Sampai juga.', 'glad'],
      first && [
        'narrator',
        `${first.name} datang paling awal, membawa “${first.book}”. Kartunya dibiarkan menyembul, supaya semua tahu nama siapa yang tertulis di situ.`,
      ],
      second &&
        third && [
          'narrator',
          `${second.name} dan ${third.name} kebagian satu tikar. Sebelum lampion ketiga menyala, “${second.book}” sudah bertukar tangan dengan “${third.book}”.`,
        ],
      ['barber', 'Tengok itu, menunduk semua. Bisa kupangkas satu kota tanpa ada yang sadar.', 'glad'],
      ['baker', `Orang dusun sudah tak menanyakan jalan ke Lembah Senja. Yang mereka tanyakan jalan ke ${shop}.`],
      spouse && ['narrator', `${spouse.name} bergeser, menyisakan tempat untukmu, tanpa mengangkat mata dari halaman.`],
      [
        'gono',
        'Kamu tak usah pidato. Ana pun tak akan. Ia akan berkeliling, mengintip halaman orang dari belakang, lalu membisikkan hal yang sama kepada semuanya.',
      ],
      ['gono', '“Teruskan. Sebentar lagi bagian bagusnya.”', 'glad'],
    ],
  },
};
