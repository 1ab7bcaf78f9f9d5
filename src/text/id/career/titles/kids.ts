import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const kidsTitles: Record<TitleIdOn<'kids'>, Record<'name' | 'author' | 'blurb', string>> = {
  sleepyBuffalo: {
    name: 'Selamat Tidur, Kerbau',
    author: 'Bunda Laksmi',
    blurb:
      'Kerbau menguap. Bangau menguap. Kodok juga. Dua belas halaman berbisik untuk balita, dan jarang ada yang masih melek di halaman sepuluh.',
  },
  potBand: {
    name: 'Orkes Panci Keluarga Pohan',
    author: 'Kak Tigor',
    blurb:
      'Ayah menabuh ember, Ibu meniup corong, Opung menyanyi sampai gigi palsunya terbang. Anak TK akan ikut bernyanyi kalau sudah berhenti cekikikan.',
  },
  hermitCrab: {
    name: 'Kelomang Pindah Rumah',
    author: 'Nona Pattiasina',
    blurb:
      'Dari pantai ke pantai, menumpang penyu dan pari, Kelomang menjelajahi lautan mencari cangkang yang pas. Bergambar besar untuk anak kecil.',
  },
  bigFish: {
    name: 'I-kan I-ni Be-sar',
    author: 'Om Pancing',
    blurb:
      'Tiap kali diceritakan, ikannya tambah besar, sampai harus ikut bayar karcis. Enam belas halaman lucu untuk anak yang baru belajar mengeja.',
  },
  purpleElephant: {
    name: 'Gajah Ungu Mencari Senja',
    author: 'Mei Lan',
    blurb:
      'Gajah Ungu dan Kura-kura berjalan pelan dari negeri ke negeri, mengikuti matahari. Lukisan lembut yang membuat si kecil anteng.',
  },
  waveLullaby: {
    name: 'Ombak Pu Lagu',
    author: 'Mama Yosina Rumbiak',
    blurb:
      'Lagu-lagu buaian dari Biak, seirama laut yang mengayun perahu. Nyanyikan pelan untuk si kecil; ombaknya yang akan menidurkan.',
  },
  turmeric: {
    name: 'Kebun Obat Nenek',
    author: 'Nini Kunir',
    blurb:
      'Nenek menuntun cucunya menyapa kunyit, jahe, dan sereh satu per satu. Bacakan sambil memangku si kecil; hangat dan menenangkan seperti minyak telon.',
  },
  buffaloSchool: {
    name: 'Kerbau Masuk Kelas Satu',
    author: 'Bu Guru Marni',
    blurb:
      'Ia tak muat di bangku, memakan absen, dan terpilih jadi ketua kelas. Untuk anak kecil yang suka tertawa sampai cegukan.',
  },
  littlePine: {
    name: 'Biji Cemara Tidur Dulu',
    author: 'Asih Wanasari',
    blurb:
      'Sebutir biji berselimut tanah, bermimpi menjadi pohon. Sepuluh halaman pengantar tidur untuk balita yang juga sedang tumbuh.',
  },
  pancakeCase: {
    name: 'Siapa Makan Serabi Ini?',
    author: 'Paman Dul',
    blurb:
      'Ada jejak kaki, sehelai bulu, dan remah kelapa. Kambing, Angsa, atau Kelinci? Anak TK boleh ikut menebak siapa yang kenyang.',
  },
  hillCamp: {
    name: 'Regu Kami Kelebihan Satu',
    author: 'Regu Rajawali',
    blurb:
      'Untuk remaja. Tujuh pramuka berjalan melintasi tiga gunung, tapi tiap berhitung selalu sampai delapan. Hantu itu ikut terus. Jangan baca di tenda.',
  },
  glowTree: {
    name: 'Pohon yang Menyala',
    author: 'Yu Ijah',
    blurb:
      'Arwah-arwah baik menyiram pohon di dalam gua, supaya daunnya bisa jadi lampu tidur. Dongeng penenang untuk anak kecil yang takut gelap.',
  },
  dinoEgg: {
    name: 'Ibu Dino Menunggu',
    author: 'Kak Purba',
    blurb:
      'Ibu Dino berjanji menjaga telurnya sampai menetas. Ia masih di sana. Buku bergambar untuk anak kecil; yang membacakan biasanya menangis duluan.',
  },
  shyKunti: {
    name: 'Kunti Kecil Lupa Cara Seram',
    author: 'Teh Imas',
    blurb:
      'Hantu cilik ini mau bilang “hihihi”, yang keluar malah sendawa. Empat belas halaman konyol untuk anak prasekolah.',
  },
  klepon: {
    name: 'Klepon Kabur!',
    author: 'Mbak Tari',
    blurb:
      'Sebutir klepon menggelinding dari Pasuruan sampai Merauke, menyemprot gula ke siapa saja yang mau menggigit. Balita tergelak tiap kali: crot!',
  },
  piggyBank: {
    name: 'Tiga Celengan Upik',
    author: 'Bu Ida Koperasi',
    blurb:
      'Satu untuk jajan, satu ditabung, satu untuk berbagi. Mengajari anak kecil mengatur uang receh, dalam delapan halaman dan tiga langkah.',
  },
  iceLolly: {
    name: 'Juragan Es Lilin',
    author: 'Koh Aliong',
    blurb:
      'Dodo, enam tahun, berjualan es lilin. Separuh dagangan meleleh, separuh dimakan direkturnya. Cerita untung-rugi yang bikin anak-anak terkikik.',
  },
  firstKitchen: {
    name: 'Aku yang Masak, Ayah yang Cuci',
    author: 'Umi Fadilah',
    blurb:
      'Resep tanpa api dan tanpa pisau untuk koki umur lima tahun dan orang tuanya. Tiap langkah bergambar; Kakak dan Nenek pun kebagian tugas.',
  },
  beanSprout: {
    name: 'Kacang Hijau di Atas Kapas',
    author: 'Pak Guru Lalu',
    blurb:
      'Basahi kapas, taruh biji, tunggu. Petunjuk berkebun pertama untuk anak TK, cuma sepuluh halaman. Kecambahnya lebih panjang dari bukunya.',
  },
  grandpaChair: {
    name: 'Kursi Kakek Kosong',
    author: 'Kak Nirmala',
    blurb:
      'Lala masih membuatkan dua gelas teh. Dua puluh halaman tentang kehilangan, untuk anak kecil dan orang tua yang belum selesai menangis.',
  },
  turtleRun: {
    name: 'Lari, Tukik, Lari!',
    author: 'Bli Gede Serangan',
    blurb:
      'Laut tinggal sepuluh langkah, tapi ada kepiting, biawak, dan camar yang menukik! Anak kecil akan mencengkeram lenganmu sampai ombak tiba.',
  },
  borobudur: {
    name: 'Gajah Pengangkut Batu',
    author: 'Mas Gunadi',
    blurb:
      'Dua belas abad lalu, seekor anak gajah ikut membangun Borobudur. Si kecil bisa melihat cara orang hidup waktu itu, lalu mencarinya di relief.',
  },
  bedtime365: {
    name: '365 Dongeng Sebelum Merem',
    author: 'Eyang Sukesi',
    blurb:
      'Satu dongeng satwa yang lembut untuk tiap malam, setahun penuh. Setebal bantal si kecil, dan sama ampuhnya.',
  },
  mudik: {
    name: 'Sudah Sampai Belum?',
    author: 'Ayah Fikri',
    blurb:
      'Sekeluarga mudik naik mobil tua, dan Adik bertanya 84 kali, mulai dari garasi. Perjalanan paling kocak bagi penumpang kursi balita.',
  },
  frogChoir: {
    name: 'Paduan Suara Kodok',
    author: 'Bu Wiwik Lestari',
    blurb:
      'Kung, kata yang besar. Kong, kata yang kecil. Satu lagu, enam ekor kodok, delapan halaman karton untuk dinyanyikan bersama bayi.',
  },
  bajoGirl: {
    name: 'Rumahku di Atas Air',
    author: 'Mbo Sitti Torosiaje',
    blurb:
      'Di kampung Bajo, Ayah menambal jala, Ibu mengayun Adik, dan laut bernapas di bawah lantai. Buku yang membuat anak kecil tenang dan mengantuk.',
  },
  catWedding: {
    name: 'Kucing Melamar Bulan',
    author: 'Tante Mince',
    blurb:
      'Tiap malam Kucing naik ke genting dan menyanyikan lagu cinta. Bulan tersipu sampai tinggal separuh. Kisah kasmaran untuk anak TK, dengan not angka.',
  },
  giantCucumber: {
    name: 'Awas, Buto di Kebun Timun!',
    author: 'Mbok Rondo Dadapan',
    blurb:
      'Dedemit hijau itu makin dekat! Lempar bijinya, tumbuhkan hutan timun, lari! Untuk anak kecil yang senang ditakuti sambil dipeluk.',
  },
  flagDay: {
    name: 'Bendera di Bakul Ibu',
    author: 'Kak Merdeka Putri',
    blurb:
      'Tahun 1945. Tini dan ibunya harus melewati serdadu dengan bendera tersembunyi di bakul. Sejarah yang mendebarkan untuk anak umur lima ke atas.',
  },
  lostSarong: {
    name: 'Misteri Sarung Ayah',
    author: 'Om Detektif',
    blurb:
      'Sarung Ayah lenyap! Detektif Cilik menanyai seisi rumah, termasuk bayi. Sementara itu Ayah memakai taplak. Anak kecil tertawa sambil menebak.',
  },
  paperBoat: {
    name: 'Kapal dari Kalender Bekas',
    author: 'Kak Lipat',
    blurb:
      'Lima lipatan jadi sampan, tujuh jadi pinisi, lalu layarkan ke laut. Petunjuk bergambar untuk jari anak kecil, hanya dua belas halaman.',
  },
  radioCrush: {
    name: 'Kirim Salam Lewat Radio',
    author: 'Nadia Kelas Sebelas',
    blurb:
      'Untuk remaja. Tiap malam Aksa memesan lagu buat gebetannya, dan penyiar selalu salah sebut nama. Cinta monyet yang kocak, tamat sekali jam kosong.',
  },
  dormCase: {
    name: 'Sandi Asrama Putri',
    author: 'Ustazah Hilya',
    blurb:
      'Untuk remaja. Seorang santri hilang, meninggalkan sandi di kitabnya. Empat sekawan harus memecahkannya sebelum subuh. Deg-degan sampai halaman 600.',
  },
  sumbaHorse: {
    name: 'Kuda untuk Belis',
    author: 'Rambu Kahi',
    blurb:
      'Untuk remaja. Agar bisa meminang gadis pujaannya, Umbu harus melepas kuda yang ia besarkan. Lima ratus halaman, dan mata sembap ke sekolah.',
  },
  firstChords: {
    name: 'Tiga Kunci Cukup',
    author: 'Bang Jreng',
    blurb:
      'Untuk remaja ke atas. Cara memegang gitar, menekan C, F, dan G, lalu mengiringi hampir semua lagu. Dua puluh halaman, muat di sarung gitar.',
  },
  stowaway: {
    name: 'Menumpang Kapal Hantu',
    author: 'Jefri Natuna',
    blurb:
      'Untuk remaja. Ijal menyelinap ke kapal yang awaknya sudah lama tenggelam. Pulau demi pulau lewat; kalau tak lolos sebelum purnama, ia jadi awak.',
  },
};
