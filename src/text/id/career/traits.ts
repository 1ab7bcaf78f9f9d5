import type { Trait } from '../../../sim/career/content/traits.ts';

/** The sentences must suit any speaker and any request. */
export interface TraitText {
  /** For a chip. */
  readonly name: string;
  /** Said of a book without this trait, when it was wished for. */
  readonly lacking: readonly [string, string, string];
  /** Said of a book with this trait, when it was the deal-breaker. */
  readonly unwanted: readonly [string, string];
}

export const traitText: Record<Trait, TraitText> = {
  sea: {
    name: 'Laut',
    lacking: [
      'Kok kering, ya? Tadinya berharap ada lautnya.',
      'Yang dicari itu yang ada ombak dan perahunya.',
      'Sudah dibolak-balik, tak ketemu laut setetes pun.',
    ],
    unwanted: ['Aduh, ada lautnya. Lihat sampulnya saja sudah mabuk.', 'Justru laut yang mau dihindari.'],
  },
  food: {
    name: 'Makanan',
    lacking: [
      'Tak ada yang bisa dimakan di sini. Maunya yang soal makanan.',
      'Dapurnya mana? Tadinya ingin yang bikin lapar.',
      'Sayang, tak ada bau masakan sama sekali.',
    ],
    unwanted: ['Ada makanannya. Bisa-bisa perut yang membaca.', 'Jangan yang soal makanan, nanti repot.'],
  },
  animals: {
    name: 'Hewan',
    lacking: [
      'Hewannya mana? Itu yang ditunggu-tunggu.',
      'Maunya yang tokohnya berbulu, bersisik, atau berekor.',
      'Ini bukan tentang binatang, ya? Sayang sekali.',
    ],
    unwanted: ['Ada binatangnya. Itu dia yang tak boleh.', 'Wah, ada hewan. Tolong dikandangkan lagi di rak.'],
  },
  ghosts: {
    name: 'Hantu',
    lacking: [
      'Tak ada hantunya? Padahal itu yang dicari.',
      'Maunya ada yang datang dari alam sana.',
      'Buku ini kurang angker. Satu arwah pun tak ada.',
    ],
    unwanted: ['Ada hantunya! Tolong jauhkan sedikit.', 'Yang ada makhluk halusnya jangan. Nanti ikut pulang.'],
  },
  love: {
    name: 'Cinta',
    lacking: [
      'Tak ada yang jatuh cinta di sini? Yah.',
      'Yang dicari itu kisah dua hati.',
      'Asmaranya mana? Tadinya berharap ada yang kasmaran.',
    ],
    unwanted: ['Ada cinta-cintaannya. Itu yang sedang dijauhi.', 'Aduh, ada yang kasmaran. Lain kali saja.'],
  },
  family: {
    name: 'Keluarga',
    lacking: [
      'Maunya yang tentang keluarga, orang-orang serumah.',
      'Tak ada urusan ibu, bapak, atau saudara di sini, ya?',
      'Kurang terasa rumahnya. Tadinya mencari kisah keluarga.',
    ],
    unwanted: [
      'Ini soal keluarga. Yang itu sedang tak ingin dibahas.',
      'Ada sanak saudaranya. Justru mau libur dari mereka.',
    ],
  },
  money: {
    name: 'Uang',
    lacking: [
      'Tak ada soal uangnya. Padahal itu pokoknya.',
      'Maunya yang membahas dagang, untung, dan rugi.',
      'Cari nafkahnya di bagian mana? Tadi berharap ada hitungan uang.',
    ],
    unwanted: ['Soal uang lagi. Itu yang mau dilupakan sebentar.', 'Ada untung-ruginya. Jangan, nanti kepikiran.'],
  },
  history: {
    name: 'Tempo dulu',
    lacking: [
      'Kurang lawas. Maunya tentang zaman dulu.',
      'Tadinya ingin dibawa ke masa lampau.',
      'Sejarahnya tak ada, ya? Itu yang dicari.',
    ],
    unwanted: ['Ini zaman dulu. Maunya yang tak berdebu.', 'Wah, sejarah. Rasanya seperti mau ulangan.'],
  },
  travel: {
    name: 'Perjalanan',
    lacking: [
      'Bukunya tak ke mana-mana. Maunya diajak pergi jauh.',
      'Yang dicari itu perjalanan, dari satu tempat ke tempat lain.',
      'Kapan berangkatnya? Tadi berharap ada yang mengembara.',
    ],
    unwanted: [
      'Ini isinya bepergian. Maunya yang diam di tempat.',
      'Ada perjalanan jauhnya. Membayangkannya saja sudah pegal.',
    ],
  },
  plants: {
    name: 'Tanaman',
    lacking: [
      'Tak ada yang tumbuh di sini. Maunya soal tanaman.',
      'Kebunnya mana? Tadi berharap ada daun dan tanah.',
      'Kurang hijau. Yang dicari itu yang ada tanam-menanamnya.',
    ],
    unwanted: ['Ada tanamannya. Yang hijau-hijau jangan dulu.', 'Soal kebun, ya? Itu yang tadi minta dilewati.'],
  },
  music: {
    name: 'Musik',
    lacking: [
      'Sepi sekali. Maunya yang ada musiknya.',
      'Tak ada yang menyanyi atau memainkan apa pun, ya?',
      'Tadinya berharap ada lagu di dalamnya.',
    ],
    unwanted: ['Ada musiknya. Telinga ini sedang minta libur.', 'Jangan yang pakai lagu, nanti terngiang terus.'],
  },
  mystery: {
    name: 'Teka-teki',
    lacking: [
      'Tak ada yang perlu dipecahkan. Maunya ikut menebak.',
      'Kasusnya mana? Tadi berharap ada yang diusut.',
      'Yang dicari itu teka-teki, dengan jawaban di belakang.',
    ],
    unwanted: [
      'Ini harus menebak-nebak. Kepala sedang tak sanggup.',
      'Ada kasus yang diusut. Justru itu yang tak diinginkan.',
    ],
  },
  funny: {
    name: 'Lucu',
    lacking: [
      'Kelihatannya serius. Maunya yang bikin tertawa.',
      'Lucunya di mana, ya? Tadi berharap bisa ngakak.',
      'Yang dicari itu yang jenaka. Ini senyum pun irit.',
    ],
    unwanted: ['Ini melawak. Sedang bukan waktunya tertawa.', 'Terlalu banyak bercanda. Maunya yang sungguh-sungguh.'],
  },
  sad: {
    name: 'Mengharukan',
    lacking: [
      'Ini tak bakal bikin menangis. Padahal itu perlunya.',
      'Maunya yang sedih, sampai perlu sapu tangan.',
      'Kurang pilu. Air matanya sudah telanjur disiapkan.',
    ],
    unwanted: ['Ini pasti bikin menangis. Jangan, ya.', 'Terlalu sedih. Baru sampul belakangnya saja sudah sesak.'],
  },
  tense: {
    name: 'Menegangkan',
    lacking: [
      'Kurang tegang. Maunya yang bikin jantung berdebar.',
      'Semuanya aman-aman saja, ya? Tadi berharap ada bahaya.',
      'Yang dicari itu yang bikin menahan napas.',
    ],
    unwanted: ['Terlalu menegangkan. Jantung bisa copot.', 'Ini bikin deg-degan, padahal itu pantangannya.'],
  },
  calm: {
    name: 'Menenangkan',
    lacking: [
      'Ini tak bikin tenang. Maunya yang adem.',
      'Tadinya mencari yang pelan dan damai.',
      'Kurang teduh. Perlunya yang membuat napas jadi panjang.',
    ],
    unwanted: ['Terlalu tenang. Halaman tiga pasti sudah ketiduran.', 'Yang adem begini malah bikin mengantuk.'],
  },
  howTo: {
    name: 'Panduan',
    lacking: [
      'Tak ada petunjuknya. Maunya yang bisa dipraktikkan.',
      'Ini cuma untuk dibaca, ya? Perlunya yang mengajari caranya.',
      'Langkah-langkahnya mana? Tadi mencari panduan.',
    ],
    unwanted: ['Ini panduan. Sedang tak ingin diajari.', 'Ada langkah-langkahnya. Rasanya seperti diberi PR.'],
  },
  short: {
    name: 'Tipis',
    lacking: [
      'Tak akan cepat tamat. Maunya yang tipis.',
      'Halamannya kebanyakan. Perlunya yang sekali duduk selesai.',
      'Ada yang lebih ringkas? Ini terlalu makan waktu.',
    ],
    unwanted: ['Tipis sekali. Baru duduk sudah tamat.', 'Yang sependek ini habis sebelum sempat dinikmati.'],
  },
  long: {
    name: 'Tebal',
    lacking: [
      'Kurang tebal. Maunya yang awet berminggu-minggu.',
      'Ini terlalu cepat habis. Perlunya yang panjang sekali.',
      'Tadinya mencari yang beratus-ratus halaman.',
    ],
    unwanted: ['Tebal sekali! Kapan tamatnya?', 'Yang setebal ini cuma bakal jadi ganjal pintu.'],
  },
  children: {
    name: 'Anak kecil',
    lacking: [
      'Ini bukan untuk anak kecil, ya? Perlunya yang itu.',
      'Bacaannya ketuaan. Maunya buku untuk bocah.',
      'Anak kecil belum akan paham yang ini.',
    ],
    unwanted: [
      'Ini buku anak kecil. Pembacanya sudah lewat umur.',
      'Terlalu bocah. Maunya bacaan orang yang sudah besar.',
    ],
  },
};
