import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const businessTitles: Record<TitleIdOn<'business'>, Record<'name' | 'author' | 'blurb', string>> = {
  warungBooks: {
    name: 'Besok Bayar, Katanya',
    author: 'Yu Painem',
    blurb:
      'Panduan warung nasi, langkah demi langkah: memasak lodeh, menghitung laba, menagih kasbon, dan mengaudit tahu yang “cuma satu”. Bikin ngakak.',
  },
  cloveAudit: {
    name: 'Siapa Menilap Cengkih Opa?',
    author: 'Meiske Rumambi',
    blurb:
      'Pohonnya makin lebat, labanya makin kurus. Seorang cucu memeriksa kas kebun keluarga. Tersangkanya: tiga om, dua tante, dan mamanya sendiri.',
  },
  fishMarket: {
    name: 'Subuh di Pelelangan',
    author: 'Hasnah Daeng Kebo',
    blurb:
      'Kenangan berjualan ikan bersama Ibu di Paotere: perahu merapat, harga disepakati dengan anggukan, ombak menepuk dermaga. Tenteram dibaca.',
  },
  failedCakes: {
    name: 'Bolu Bantat dan Cara Menolongnya',
    author: 'Tante Yoke',
    blurb:
      'Dua puluh kiat menyelamatkan kue gagal, muat di saku celemek. Kiat terakhir: ganti namanya, bilang dari Prancis. Lucu dan manjur.',
  },
  smileFirst: {
    name: 'Bab Satu: Senyum',
    author: 'Bonar Hutagalung',
    blurb:
      'Panduan berbisnis dengan adik kandung tanpa saling lempar kursi. Ada latihan membagi laba, dan diagram senyum bagi yang belum pernah. Kocak kali.',
  },
  oneRupiah: {
    name: 'Selisih Satu Rupiah',
    author: 'Ketut Suardana',
    blurb:
      'Ke mana perginya satu rupiah itu? Seorang akuntan melacaknya dengan teh hangat dan hati lapang. Teka-teki yang tenang, hanya 48 halaman.',
  },
  cargo: {
    name: 'Muatan dan Nyali',
    author: 'Puang Baso Ara',
    blurb:
      'Seluruh modal ada di palka, lambung bocor, dan topan mengejar dari Bira sampai Sunda Kelapa. Kisah dagang seorang nakhoda, bikin lupa bernapas.',
  },
  saltedGold: {
    name: 'Emas yang Ditaburkan',
    author: 'Dr. Rosa Simbolon',
    blurb:
      'Sahamnya naik seribu kali, tapi batunya berbohong. Siapa memalsukan sampel? Si geolog harus tahu sebelum ia dibungkam. 680 halaman mencekam.',
  },
  woodType: {
    name: 'Huruf Terakhir Percetakan Kami',
    author: 'Sastro Aksoro',
    blurb:
      'Dari 1912, tiga generasi hidup dari mencetak undangan. Lalu utang menang, dan Ayah menyusun sendiri pengumuman tutupnya. Menguras air mata.',
  },
  stoneMortar: {
    name: 'Menatah Cobek',
    author: 'Mbah Watu Ireng',
    blurb:
      'Sembilan langkah membuat sesuatu dengan tangan sendiri, dari memilih batu sampai mengasah. Setipis daun, semenenangkan bunyi kali.',
  },
  tuyulAudit: {
    name: 'Tuyul dalam Neraca',
    author: 'Drs. Sugeng Neraca',
    blurb:
      'Kas koperasi susut tiap malam. Siapa dalangnya? Auditor memeriksa lima tuyul, yang ternyata juga belum digaji. Laporan paling menggelikan.',
  },
  peddler: {
    name: 'Tukang Kredit dari Tasik',
    author: 'Mang Odon Tasik',
    blurb:
      'Tahun 1930-an, ia memikul panci dari kota ke kota sampai ujung Sumatra, dicicil sesen sehari. Riwayat dagang yang bermodal percaya.',
  },
  patientGrower: {
    name: 'Sabar Bertanam',
    author: 'Ki Tani Mulyo',
    blurb:
      'Tuntunan menanam apa saja, sehalaman untuk tiap hari selama dua tahun. Tebal sekali, dan begitu teduh sampai napasmu ikut melambat.',
  },
  openEveryDay: {
    name: 'Buka Saja Tiap Pagi',
    author: 'Ana',
    blurb:
      'Petunjuk mengurus toko kecil: cara memberi harga, mencatat utang, dan kapan melupakannya. Menenangkan, seperti ditemani minum teh sehabis tutup.',
  },
  catfish: {
    name: 'Lele Tidak Kenal Tanggal Merah',
    author: 'Cak Mujiono',
    blurb:
      'Panduan beternak lele sampai balik modal, dari orang yang tercebur sebelas kali dan pernah memberi nama pada semua stoknya. Penuh guyonan.',
  },
  chilliPots: {
    name: 'Sambal dari Teras Sendiri',
    author: 'Euis Kurniasih',
    blurb:
      'Cara menanam cabai, tomat, dan kemangi di kaleng bekas, lalu mengulek hasilnya. Tiga puluh halaman; selesai sebelum benihnya sempat direndam.',
  },
  spiceRoute: {
    name: 'Harga Sebuah Angin',
    author: 'Prof. Nurul Tidore',
    blurb:
      'Lima abad perniagaan laut Nusantara: siapa berlayar, siapa berutang, siapa kaya. Seribu seratus halaman. Angkat dengan lutut ditekuk.',
  },
  sotoMap: {
    name: 'Dinas Luar: 212 Soto',
    author: 'Bambang Perut',
    blurb:
      'Seorang pegawai keliling 38 provinsi dan hanya melaporkan makan siangnya. Atasannya marah, pembacanya terbahak. Setebal tiga map arsip.',
  },
  weddingBand: {
    name: 'Hidup dari Organ Tunggal',
    author: 'Ujang Keyboard',
    blurb:
      'Kiat mencari nafkah dari musik hajatan: pasang tarif, tagih honor, dan kejar nada Pak Lurah yang pindah kunci sesukanya. Lucunya layak disawer.',
  },
  recordLabel: {
    name: 'Piringan yang Tak Laku',
    author: 'Tjahjo Lokananto',
    blurb:
      'Tahun 1958, ia menjual rumah demi merekam lagu-lagu daerah. Usahanya bangkrut. Radio baru memutarnya di hari ia dimakamkan; di situ tangismu pecah.',
  },
  jointAccount: {
    name: 'Satu Dompet Berdua',
    author: 'Dina dan Doni Pratomo',
    blurb:
      'Sepuluh langkah mengatur uang bagi yang sedang kasmaran, dari bayar kencan sampai menabung mahar. Tamat sebelum pesanan kalian datang.',
  },
  noodleRivals: {
    name: 'Pesaing di Seberang Jalan',
    author: 'Mahlil Gayo',
    blurb:
      'Dua penjual mi Aceh banting harga sampai sama-sama nombok, lalu sama-sama jatuh cinta. Rayuannya ditulis di bon. Komedi untung-rugi, pakai acar.',
  },
  cashFriday: {
    name: 'Kas Tinggal Sampai Jumat',
    author: 'Veronika Halim',
    blurb:
      'Uang habis, dua ratus buruh menunggu gaji, dan telepon bank terus berdering. Tujuh puluh halaman yang bikin telapak tangan basah.',
  },
  beekeeper: {
    name: 'Rapat dengan Lebah',
    author: 'Ama Tobias Mutis',
    blurb:
      'Cara memelihara lebah dan menanam bunga kesukaannya, dari peternak Timor yang tak pernah meninggikan suara. Dengungnya bikin hati adem.',
  },
  nightShift: {
    name: 'Lembur di Lantai 13',
    author: 'Satpam Suparlan',
    blurb:
      'Pengakuan seorang satpam tentang karyawan yang masih absen tiap malam, sebelas tahun sesudah dimakamkan. Seram, dan habis dalam sekali ronda.',
  },
  remittance: {
    name: 'Kiriman dari Hong Kong',
    author: 'Siti Maesaroh',
    blurb:
      'Dua belas tahun merantau ke tiga negeri, tiap gaji dikirim pulang. Rumahnya jadi; anaknya memanggilnya Tante. Sulit dibaca tanpa menangis.',
  },
  seaweed: {
    name: 'Berkebun di Bawah Ombak',
    author: 'Nyoman Lembongan',
    blurb:
      'Petunjuk menanam rumput laut: mengikat bibit, membaca pasang surut, dan menawar balik tengkulak. Lengkap dengan tabel modal dan untung.',
  },
  teaEstate: {
    name: 'Pemetik dan Juru Timbang',
    author: 'Nyi Raden Kancana',
    blurb:
      'Priangan, 1905. Riwayat sebuah kebun teh, pucuk demi pucuk, dan dua pekerjanya yang saling cinta setengah abad. Perlu dua ratus cangkir untuk tamat.',
  },
  secretSauce: {
    name: 'Resep Kecap yang Raib',
    author: 'Tan Giok Nio',
    blurb:
      'Tahun 1934, resep kecap keluarga lenyap dari lemari besi. Lima bersaudara memegang kunci. Petunjuknya cuma satu: semur siapa yang terlalu enak?',
  },
  truckWisdom: {
    name: 'Manajemen Bak Truk',
    author: 'Sopir Lintas Jalal',
    blurb:
      'Petuah kocak dari pantat truk, dipungut sepanjang jalan Aceh–Lampung. Satu kalimat sehalaman, tamat dalam sekali lampu merah.',
  },
  packLight: {
    name: 'Merantau dengan Satu Tas',
    author: 'Butet Rantau',
    blurb:
      'Cara berangkat jauh dengan uang pas-pasan: memilih kapal dan bus, menawar kamar, mengatur gaji pertama. Buku saku yang tak menambah berat tas.',
  },
  horseCart: {
    name: 'Rekan Kerja Saya Seekor Kuda',
    author: 'Kusir Amaq Senah',
    blurb:
      'Lombok, 1950-an. Seorang kusir mengenang Si Gula, yang menarik dokarnya dua puluh tahun dan hafal jalan pulang sampai napas terakhir. Mengiris hati.',
  },
  pearlDiver: {
    name: 'Mutiara yang Ditukar',
    author: 'Ongen Dobo',
    blurb:
      'Seseorang menukar panen mutiara miliaran dengan kelereng. Siapa? Buktinya di dasar Laut Aru, dan selang udara si penyelam baru saja dipotong.',
  },
  fluteMaker: {
    name: 'Dari Rumpun ke Seruling',
    author: 'Abah Engkos',
    blurb:
      'Cara menanam bambu, menunggunya tua, melubanginya, lalu meniup lagu pertama. Bengkel Abah begitu damai sampai terasa dari halamannya.',
  },
  catering: {
    name: 'Dua Ribu Porsi Sebelum Zuhur',
    author: 'Hj. Rohana Banjar',
    blurb:
      'Gas habis, santan pecah, banjir naik ke dapur. Seorang ibu dan tiga putrinya berpacu dengan jam. Memoar katering yang bikin jantung berdebar.',
  },
  pawnshop: {
    name: 'Barang Gadai Nomor 88',
    author: 'Ko Abun Pontianak',
    blurb:
      'Tiap bulan sesosok arwah datang mencicil bunga pinjaman, agar cincin kekasihnya tak dilelang. Catatan juru gadai yang membuat pembaca tersedu.',
  },
};
