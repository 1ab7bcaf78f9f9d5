import type { QuestId, QuestPlace } from '../../../sim/career/content/quests.ts';

export const questText = {
  journal: 'Jurnal',
  here: 'Tugas di sini',
  finish: 'Selesaikan',
  go: 'Ke sana',
  handIn: {
    home: 'Pulang ke rumah',
    bakery: 'Temui Bu Ratmi di toko roti',
    barber: 'Temui Bang Ucok',
    market: 'Temui Bu Ratmi di pasar',
    gono: 'Temui Pak Gono',
  } satisfies Record<QuestPlace, string>,
  bring: (what: string, held: number): string => `Bawa ${what} (ada ${held})`,
  leads: {
    rating: 'Rating naik kalau antrean pendek, rak terisi, dan harga wajar. Tanaman dan kucing ikut membantu.',
    level: 'Level naik bersama saldo saat toko tutup.',
    cards: 'Sebuah judul mendapat pembaca saat saranmu pas. Dahulukan yang belum punya pembaca.',
    movingIn: 'Rumahnya sudah siap. Penghuninya datang besok pagi.',
    house: 'Bangun sebuah rumah baru.',
    cart: 'Buku antik rusak dibawa pulang gerobak dari dusun.',
  },
  callAt: (time: string): string => `Belum ada yang bisa didatangi. Kembalilah pukul ${time}.`,
  callTomorrow: 'Hari ini tak ada lagi yang bisa didatangi. Kembalilah besok.',
  onward: 'Lanjut',
  yearGoal: 'Cita-cita tahun ini',
  allDone: 'Semua tugas tuntas. Besok pagi toko buka lagi, seperti biasa.',
  quests: {
    firstCraft: {
      title: 'Tangan yang gatal',
      ask: 'Ada meja kecil di ruang kerja. Buatlah pembatas buku untuk etalase.',
      done: 'Agak miring, tapi buatanmu sendiri. Di laci meja terselip uang receh dan secarik kertas: “Untuk lem. — Ana.”',
    },
    goodBed: {
      title: 'Punggung yang protes',
      ask: 'Kantong tidur hanya memulihkan sedikit tenaga. Belilah ranjang.',
      done: 'Kamu berbaring sebentar untuk mencobanya. Ternyata langit-langit kamar ini bagus juga.',
    },
    firstNeighbour: {
      title: 'Satu lampu lagi',
      ask: 'Lembah Senja sepi sejak tambang ditutup. Bangun sebuah rumah, dan tunggu penghuninya.',
      done: '“Sudah lihat papan kota itu? Bertahun-tahun kusimpan di loteng.” Bu Ratmi menyeka mata dengan celemek. “Kukira tak akan dipasang lagi.”',
    },
    welcomeGift: {
      title: 'Buah tangan',
      ask: 'Bertamulah ke tetangga sambil membawa sesuatu dari toko roti.',
      done: '“Nah, begitu,” kata Bu Ratmi. “Rumah dibangun dengan bata. Tetangga, dengan tepung.”',
    },
    meetGono: {
      title: 'Penjelajah tua',
      ask: 'Pak Gono di kaki bukit ingin bertemu pemilik toko yang mulai ramai itu.',
      done: '“Meja besar di rumahmu itu punyaku; Ana meminjamnya empat puluh tahun. Pakailah, untuk menjilid dan membentang peta ke dusun-dusun.”',
    },
    firstLight: {
      title: 'Bekal cahaya',
      ask: 'Buat lentera di meja kecil, dan Pak Gono akan membukakan tambang.',
      done: 'Ia meniup debu dari sebuah kunci. “Seratus tingkat. Ana menyimpan sesuatu di dekat dasarnya. Lututku tak pernah sampai.”',
    },
    firstDish: {
      title: 'Dapur mengepul',
      ask: 'Bangun dapur, masak apa saja, lalu ceritakan pada Bu Ratmi.',
      done: '“Asapnya kelihatan dari sini,” katanya, lalu lama terdiam. “Sudah lama cerobong itu dingin. Ini, untuk beli bumbu.”',
    },
    morningMarket: {
      title: 'Pasar pagi',
      ask: 'Hidupkan lagi pasar, dengan cendera mata dan klepon dari toko roti.',
      done: 'Hanya tiga lapak, tapi tawar-menawarnya terdengar sampai bukit. Kota kini muat empat warga lagi.',
    },
    firstTrip: {
      title: 'Gerobak buku',
      ask: 'Dusun-dusun di balik bukit tak punya toko buku. Kirimkan segerobak.',
      done: '“Mereka membayar dengan buku rusak juga? Bagus. Perbaiki di meja kecil. Tak ada buku yang tamat hanya karena sobek.”',
    },
    grove: {
      title: 'Cahaya di bawah',
      ask: 'Pak Gono bersumpah pernah melihat pohon di dalam tambang.',
      done: 'Ia memandangi daun itu sampai tehnya dingin. “Lima puluh tahun aku dibilang pembual. Untuk yang ini, tidak.”',
    },
    weekendMarket: {
      title: 'Pasar akhir pekan',
      ask: 'Undang orang dusun, dengan masakanmu, buku antik, dan lapis legit.',
      done: 'Gerobak datang dari tiga penjuru. Ada yang bertanya harga tanah. Kota kini muat empat warga lagi.',
    },
    confidant: {
      title: 'Tempat bercerita',
      ask: 'Tiap warga menyimpan kisah di ruang dalam rumahnya. Dengarkan satu sampai tuntas.',
      done: '“Dua puluh tahun aku memangkas, tak pernah dapat cerita itu,” kata Bang Ucok. “Jangan kau bocorkan. Bagus kau.”',
    },
    firstInk: {
      title: 'Warna dari bukit',
      ask: 'Bangun ruang bawah, dan racik sesuatu di kuali Ana.',
      done: 'Jarimu akan berwarna sepekan. Di bawah kuali ada kaleng biskuit berisi uang, berlabel “Untuk percobaan yang gagal.”',
    },
    bookFair: {
      title: 'Pasar buku',
      ask: 'Gelar pasar terbesar, dengan jilidan terbaikmu dan sebuah tumpeng.',
      done: 'Lapaknya sampai ke jembatan, seperti dulu. Bu Ratmi menghitungnya dua kali. Kota kini muat empat warga lagi.',
    },
    ana: {
      title: 'Suara Ana',
      ask: 'Temukan apa yang disimpan Ana jauh di dalam tambang.',
      done: 'Pak Gono mendengarkan dengan mata terpejam. “Masih cerewet,” katanya. Lalu ia minta kasetnya diputar sekali lagi.',
    },
    bottom: {
      title: 'Sampai ke dasar',
      ask: 'Tinggal sepuluh tingkat. Pak Gono ingin petanya lengkap.',
      done: 'Ia menarik garis terakhir, lalu menulis namamu di sudut peta. “Ini tabungan ekspedisiku. Sudah tak ada yang perlu dicari.”',
    },
    aloneAgain: {
      title: 'Sendiri lagi',
      ask: 'Rumah terasa lebih luas. Jangan mengurung diri; mampirlah ke tetangga.',
      done: 'Bu Ratmi tak bertanya apa-apa. Ia hanya memotong roti lebih tebal, dan duduk menemanimu sampai habis.',
    },
    halfShelf: {
      title: 'Rak yang separuh',
      ask: 'Buku-bukunya sudah dibawa, dan bukumu roboh ke tempat yang kosong. Pulihkan satu buku antik, untuk dirimu sendiri.',
      done: 'Buku itu pas di celahnya. Bekas sobeknya masih kelihatan, dan ia berdiri tegak juga. Malam ini kamu membaca sampai lupa jam.',
    },
    leftBookmark: {
      title: 'Halaman yang ditandai',
      ask: 'Pembatasnya tertinggal di bukumu, sudah koyak. Buatkan yang baru; Bang Ucok bisa menyampaikannya.',
      done: '“Sudah kusampaikan,” kata Bang Ucok. “Dia tanya tokomu buka jam berapa. Sebagai pembeli, katanya.” Kamu mendapati dirimu tak keberatan.',
    },
    favourite: {
      title: 'Tujuan baca favorit kota',
      ask: 'Jadikan toko kecil ini tempat yang dituju semua orang. Warga menunggumu di pasar.',
      done: 'Senja itu tak ada yang pulang. Tikar digelar di depan toko, lampion dinyalakan, dan seisi Lembah Senja membaca bersama. Dari arah bukit terdengar siulan. Besok pagi, toko buka seperti biasa.',
    },
  } satisfies Record<QuestId, Record<'title' | 'ask' | 'done', string>>,
  ending: {
    summary: (days: number, served: string, residents: number): string =>
      `${days} hari, ${served} pembaca dilayani, ${residents} tetangga.`,
    guests: 'Yang datang senja itu',
  },
};
