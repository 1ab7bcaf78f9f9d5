import type { HeadlineId } from '../../../../sim/career/content/headlines.ts';

export interface HeadlineWords {
  readonly title: string;
  readonly body: string;
  /** The buttons of a choice. */
  readonly accept?: string;
  readonly decline?: string;
  /** Said on accepting. */
  readonly yes?: string;
  /** Sequels are read days later, so each stands alone. */
  readonly afterYes?: string;
  /** This also follows silence, so it never says that the owner refused. */
  readonly afterNo?: string;
}

/** Sums and copies grow with the weeks, so no story counts them. */
export const headlineText: Readonly<Record<HeadlineId, HeadlineWords>> = {
  bookCovers: {
    title: 'Semua Buku Wajib Bersampul Cokelat',
    body: 'Para ayah menyampul sampai larut, lalu lupa mana yang mana. Hari ini anak-anak beramai-ramai mencari buku yang gambar depannya masih boleh kelihatan.',
  },
  shortOfOneBook: {
    title: 'Murid Baru Mengaku Bukunya Ketinggalan',
    body: 'Tiap hari ketinggalan, kata wali kelasnya, yang tahu bahwa buku itu belum terbeli. Ia bertanya pelan, adakah buku anak yang kebetulan lebih. Keluarga itu tak pernah lupa budi.',
    accept: 'Kebetulan ada',
    decline: 'Belum ada',
    yes: 'Sudutnya kamu lecekkan sedikit, supaya tampak seperti memang lama ketinggalan.',
    afterYes:
      'Murid yang bukunya selalu “ketinggalan” kini paling dulu mengacung. Ibunya mengantar sesisir pisang, lalu bertanya apa ada bacaan untuk orang tua.',
  },
  newLibrarian: {
    title: 'Guru Olahraga Ditunjuk Jadi Pustakawan',
    body: 'Buku sudah ia bariskan menurut tinggi badan. Sekolah mencari orang yang mau membantu menata ulang. Ada honornya, dan lemari belakang belum dibuka sejak zaman Ana.',
    accept: 'Bantu menata',
    decline: 'Barisannya sudah rapi',
    yes: 'Kamu yang menyortir, ia yang mengangkat, dan tiap satu rak selesai peluit berbunyi.',
    afterYes:
      'Pustakawan baru berlari kecil mengantar honormu. Ia juga membawa temuan dari lemari belakang sekolah: buku bercap tokomu, selama ini mengganjal piala.',
  },

  greasyPole: {
    title: 'Pinang Sudah Licin, Hadiah Belum Ada',
    body: 'Di puncak baru tergantung ember dan sebelah sandal. Panitia panjat pinang meminta sumbangan buku anak. Nama penyumbang akan disebut lewat pengeras suara, berulang-ulang.',
    accept: 'Gantungkan buku',
    decline: 'Ember juga berguna',
    yes: 'Sumbanganmu dibungkus plastik rangkap dan dikerek ke sebelah bendera.',
    afterYes:
      'Juara panjat pinang membaca hadiahnya di puncak dan tak mau turun. Regu yang diinjaknya penasaran, dan hari ini datang mengajak penonton.',
  },
  veteran: {
    title: 'Kurir Gerilya Akhirnya Buka Rahasia',
    body: 'Mbah Sastro dulu menyelundupkan pesan di dalam roman, dan sering telat karena ikut membaca. Ia memberi hormat ke arah tokomu. Hari ini novel dihargai seperti pejuang.',
  },
  gateContest: {
    title: 'Gapura Gang Sebelah Bisa Bergerak',
    body: 'Menghadapi lomba gapura, gang kita baru punya bambu dan harga diri. Dicari penyumbang cat yang mau ikut memanjat. Kalau menang, warga bangga dan orang akan datang berfoto.',
    accept: 'Beli cat, ikut manjat',
    decline: 'Mendoakan saja',
    yes: 'Kamu mengecat gapura berbentuk buku terbuka, dan pulang dengan rambut merah putih.',
    afterYes:
      'Gapura buku juara satu! Saingannya bergerak terus sampai masuk kali. Warga menyalamimu bergiliran, dan yang datang berfoto sekalian mampir.',
  },

  strandedBus: {
    title: 'Bus Wisata Menyerah di Tanjakan',
    body: 'Tujuannya pantai. Sopir berkata sebentar lagi, tapi ia sudah menggelar tikar. Para penumpang kini berkeliaran di kota, berpelampung dan mencari roti.',
  },
  dryWell: {
    title: 'Timba Naik Cuma Membawa Kodok',
    body: 'Sumur kampung atas kering, dan anak-anak menghabiskan libur dengan memikul jeriken. Warga mencari yang sanggup membayar truk air, supaya sore mereka lowong lagi.',
    accept: 'Panggil truk air',
    decline: 'Belum sanggup',
    yes: 'Truk datang, semua ember penuh, dan kabar siapa yang membayar mengalir lebih cepat daripada airnya.',
    afterYes:
      'Sejak truk airmu datang, anak-anak kampung atas tak perlu memikul jeriken. Sore mereka kini habis di depan rakmu, dengan rambut masih basah.',
  },
  kiteOnRoof: {
    title: 'Layangan Putus Mendarat di Toko Buku',
    body: 'Pengejarnya datang dari tiga kampung. Selagi kamu naik ke atap, mereka menemukan rak buku anak. Layangan itu tak ada yang menagih, jadi kamu terbangkan sendiri.',
  },

  pantunDuel: {
    title: 'Tukang Sayur Tantang Toko Buku Berpantun',
    body: '“Kangkung seikat, bayam seikat, dibawa orang ke Kaliwatu; bukumu banyak bertingkat-tingkat, masa pantun tak punya satu?” Penonton sudah berkumpul, dan mereka setia pada yang berani.',
    accept: 'Balas pantunnya',
    decline: 'Beli kangkung saja',
    yes: '“Ke Sawahan memetik pare, pulangnya mampir membeli duku; sayur Abang layu tiap sore, yang segar terus ya cuma buku!”',
    afterYes:
      'Adu pantun di depan tokomu dinyatakan seri. Tukang sayur dan pendukungnya kini rajin datang membaca, katanya untuk mengisi peluru.',
  },
  misspeltSign: {
    title: '“Di Jual Buku”, Guru Bahasa Terguncang',
    body: 'Spasi itu ditemukan di papan depan tokomu. Murid digiring ke lokasi untuk melihat sendiri, disusul warga yang mengira ada kecelakaan. Mumpung sudah sampai, mereka masuk.',
  },
  lastSpeaker: {
    title: 'Bahasa Hulu Tinggal Satu Penuturnya',
    body: 'Nini Enah punya sebelas kata untuk kabut, dan tak ada lawan bicara. Cucunya perlu ongkos untuk mencetak kamus kecil. Nini berjanji membalas dengan isi petinya.',
    accept: 'Biayai kamusnya',
    decline: 'Belum bisa',
    yes: 'Nini mengucapkan sesuatu yang panjang, dan cucunya buru-buru mencatat kata pertama: terima kasih.',
    afterYes:
      'Kamus bahasa hulu terbit, dan para pembacanya menyapa Nini Enah. Salah semua; ia girang membetulkan. Dari petinya, ia mengirimimu buku pinjaman Ana.',
  },

  looseTiles: {
    title: 'Kucing Berkelahi, Genting Bergeser',
    body: 'Dari lantai tokomu kini tampak sepotong langit, tepat di atas rak novel. Langitnya kelabu. Tukang genting bisa datang pagi ini, sebelum dipesan orang lain.',
    accept: 'Panggil tukang',
    decline: 'Biarkan dulu',
    yes: 'Tukang merapatkan genting, diawasi kedua pihak yang bertikai.',
    afterYes:
      'Semalam hujan deras, dan genting yang kamu betulkan tak meloloskan setetes pun. Ternyata bunyi hujan enak sekali kalau bukan urusanmu.',
    afterNo:
      'Semalam hujan menemukan genting yang bergeser itu. Rak novel kena, dan kisah yang tadinya tipis kini mengembang jadi trilogi. Tak bisa dijual.',
  },
  blackout: {
    title: 'Petir Sambar Gardu, Lilin Habis',
    body: 'Listrik dijanjikan pulih “secepatnya”, istilah yang sudah dikenal warga. Apa saja yang bisa menyala sendiri kini diburu, lampu baca terutama, dan harganya tak ditanyakan.',
  },
  floodedLibrary: {
    title: 'Kali Meluap ke Perpustakaan SD',
    body: 'Semua murid selamat. Rak paling bawah tidak, padahal cuma itu yang terjangkau anak kelas satu. Para orang tua sedang mencatat siapa yang bisa menyumbang buku anak.',
    accept: 'Kirim buku anak',
    decline: 'Stok belum cukup',
    yes: 'Kamu menyeberangi halaman sekolah dengan celana digulung dan kardus di atas kepala.',
    afterYes:
      'Perpustakaan SD buka lagi sehabis banjir. Sumbanganmu ditaruh di rak atas, dengan dingklik. Sekota memujimu, dan wali murid pantang membeli buku di tempat lain.',
  },

  leftoverBudget: {
    title: 'Anggaran Kecamatan Masih Bersisa',
    body: 'Pagar sudah dicat dua kali dan uangnya belum habis juga. Pegawai disebar untuk membeli buku bisnis apa saja, harga berapa saja, asal ada kuitansi dan stempelnya.',
  },
  shopCalendar: {
    title: 'Toko Emas Tak Bagikan Kalender',
    body: 'Paku di tiap ruang tamu terancam menganggur. Percetakan menawarimu mengisi lowongan itu: nama tokomu bakal dipandangi setiap kali orang mencari tanggal merah.',
    accept: 'Cetak kalender',
    decline: 'Tahun depan saja',
    yes: 'Kamu memilih yang angkanya besar, lengkap dengan hari pasaran dan Imlek.',
    afterYes:
      'Kalender tokomu sudah tergantung di mana-mana. Nomor teleponnya salah cetak, jadi orang terpaksa datang sendiri, dan ada yang jadi betah.',
  },
  giftExchange: {
    title: 'Panitia Tukar Kado Melarang Gelas',
    body: 'Tahun lalu semua membawa gelas, dan semua pulang membawa gelas. Kali ini kadonya harus novel. Peserta malu membeli yang murah, sebab label harganya susah dikelupas.',
  },

  takjil: {
    title: 'Jadwal Takjil Masjid Bolong Hari Ini',
    body: 'Kemarin giliran wihara, dan es buahnya masih dibicarakan. Sore ini belum ada yang mengisi, padahal banyak sopir dan kuli pasar yang magribnya di jalan.',
    accept: 'Masak kolak',
    decline: 'Lain giliran',
    yes: 'Para tetangga datang membawa centong, dan kolakmu dicicipkan kepada yang tak puasa sampai manisnya pas.',
    afterYes:
      'Sopir-sopir yang berbuka dengan kolakmu datang mengembalikan mangkuk. Niatnya sebentar, tapi rakmu ada di dekat pintu, dan kini mereka langganan.',
  },
  sahurPatrol: {
    title: 'Pasukan Sahur Kini Bercerita',
    body: 'Bosan berteriak “sahur”, bocah penabuh galon membawakan dongeng keliling, sepenggal tiap gang. Gangmu kebagian yang lucu. Adik-adik mereka kini mencari buku yang utuh.',
  },
  nightBus: {
    title: 'Bus Mudik Berangkat Tanpa Hiburan',
    body: 'Kaset satu-satunya putus, padahal jalan ke seberang semalam suntuk. Kernet meminta novel untuk diedarkan di antara kursi. Penumpangnya orang sini juga, dan pasti kembali.',
    accept: 'Titipkan novel',
    decline: 'Biar mereka tidur',
    yes: 'Titipanmu naik di antara kardus oleh-oleh dan seekor ayam yang punya tiket sendiri.',
    afterYes:
      'Kabar dari bus mudik: novelmu dibacakan sampai sahur, dan ada yang sengaja kelewatan kampungnya. Para penumpang menelepon, minta disisihkan bacaan lagi.',
  },

  envelopes: {
    title: 'Anak-Anak Tolak Titipkan Amplop',
    body: '“Yang tahun lalu saja belum cair,” kata juru bicara mereka, murid kelas dua. Sebelum ibu masing-masing bertindak, seluruh dana akan diamankan dalam bentuk buku anak.',
  },
  biscuitTin: {
    title: 'Kaleng Biskuit Tak Berisi Rengginang',
    body: 'Biskuit juga bukan. Tamu yang sudah siap kecewa menemukan sebuah buku pinjaman dari Ana, kering dan utuh. Tuan rumah mengantarkannya kepadamu. Kalengnya diminta kembali.',
  },
  homecomer: {
    title: 'Perantau Pulang, Lunasi Bon Masa Kecil',
    body: 'Dulu ia berutang komik kepada Ana; sekarang ia kepala bank. Ia menghitung bunganya sendiri, memaksamu menerima, lalu mendaftarkan para keponakannya sebagai langganan.',
  },

  goat: {
    title: 'Kambing Lahap Ilmu Manajemen',
    body: 'Pelaku masuk saat toko disapu dan langsung menuju rak bisnis. Pemiliknya mengaku ia kini sulit diatur dan ingin memimpin kandang. Warga berdatangan melihat bekas gigitan.',
  },
  roadWorks: {
    title: 'Jalan Baru Diaspal, Digali Lagi',
    body: 'Ada yang ketinggalan di bawahnya, kata mandor, tanpa memerinci. Hari ini jalan ke tokomu berupa sebilah papan, dan tak semua pembaca punya keseimbangan.',
  },
  weddingTent: {
    title: 'Maaf, Jalan Ditutup, Ada Hajatan',
    body: 'Pelaminan berdiri tepat di depan tokomu. Sebagian calon pembeli tersangkut di meja tamu dan terpaksa kondangan. Kamu sendiri dikirimi sate, dan dangdutnya lumayan.',
  },
  burstPipe: {
    title: 'Mata Air Baru Ternyata Pipa Toko',
    body: 'Warga yang sudah antre membawa botol diminta pulang. Buku-buku aman. Tukang ledeng menyatakan pipa itu peninggalan sejarah, lalu menagihmu dengan tarif yang sesuai.',
  },
  termites: {
    title: 'Serbuk Halus di Kaki Rak Bisnis',
    body: 'Kalau telinga ditempelkan, terdengar bunyi rapat. Tukang antirayap menyarankan bertindak sekarang, selagi mereka masih membahas kayunya dan belum sampai ke buku.',
    accept: 'Usir rayapnya',
    decline: 'Mungkin cuma debu',
    yes: 'Kaki rak diolesi sesuatu yang baunya membuat kamu pun ingin pindah.',
    afterYes:
      'Rak bisnis kamu ketuk dari ujung ke ujung, dan bunyinya padat semua. Rayapnya sudah pergi. Kamu mengetuk sekali lagi, untuk senang-senang.',
    afterNo:
      'Rayap di kaki rak bisnis sudah berekspansi. Dari luar bukunya masih gagah; di dalam tinggal kata pengantar.',
  },
  overdueBook: {
    title: 'Buku Kembali, Peminjam Sudah Beruban',
    body: 'Ia meminjamnya dari Ana waktu masih bercelana pendek. Pagi ini buku itu ia taruh di mejamu, dengan keterangan bahwa ia memang agak lambat membaca.',
  },
  radioSerial: {
    title: 'Sandiwara Radio Putus di Tepi Jurang',
    body: 'Pemancar rusak tepat saat sang pendekar berkata, “Ayahmu sebenarnya adalah…” Pendengar yang tak tahan menyerbu rak novel, dan rela membayar lebih demi cerita yang ada tamatnya.',
  },
  coffeeHarvest: {
    title: 'Harga Kopi Bagus, Petani Bersiul',
    body: 'Ada yang membeli kulkas sebelum punya colokan. Hari ini dompet di lembah sedang tebal, dan buku atau barang elektronik yang agak mahal pun diambil tanpa dibalik dulu.',
  },
  seminar: {
    title: 'Motivator Guncang Balai Warga',
    body: 'Peserta disuruh berteriak “Saya bisa!” sampai serak, tapi tak diberi tahu bisa apa. Kini mereka mencari jawabannya di buku bisnis, dan menganggap harganya investasi.',
  },
  wrongParcel: {
    title: 'Paket Toko Besi Senja Nyasar Lagi',
    body: 'Sepeti paku diturunkan di pintumu. Alamat yang benar ada di ujung tanjakan. Pemiliknya dikenal tahu berterima kasih, dan sudah lama ingin mengosongkan lemari novelnya.',
    accept: 'Pikul ke atas',
    decline: 'Biar diambil kurir',
    yes: 'Kamu tiba di atas dengan keyakinan baru bahwa buku itu ringan.',
    afterYes:
      'Pemilik toko besi membalas antaran pakumu dengan kiriman novel, masih mulus. Dulu ia membelinya untuk memikat seseorang, dan sudah berhasil tanpa dibaca.',
  },
  shyPoet: {
    title: 'Puisi di Balik Karcis Parkir',
    body: 'Warga mulai sengaja parkir dua kali. Penulisnya, juru parkir pasar, berbisik ingin membukukannya tapi tak punya ongkos fotokopi. Ia menawarimu bagi hasil.',
    accept: 'Modali bukunya',
    decline: 'Simpan karcisnya saja',
    yes: 'Ia menyerahkan naskahnya, lalu bersembunyi di balik deretan motor.',
    afterYes:
      'Buku puisi si juru parkir, “Terus, Terus, Stop”, habis terjual. Modalmu kembali berikut untungnya, dalam uang receh, dan penyairnya kini berani masuk toko.',
  },
  filmCrew: {
    title: 'Sinetron Cari Toko Buku untuk Tabrakan',
    body: 'Dua tokohnya harus bertubrukan lalu memungut buku yang sama. Ada uang sewa, tapi hari ini kabel akan menghalangi pembeli. Kalau sudah tayang, penontonnya sekabupaten.',
    accept: 'Silakan syuting',
    decline: 'Toko bukan panggung',
    yes: 'Sewa dibayar di muka, dan kamu kebagian merapikan buku sehabis tiap tubrukan.',
    afterYes:
      'Sinetron yang syuting di tokomu tayang semalam. Sikumu kelihatan! Hari ini para lajang berdatangan, dan berjalan di antara rak tanpa melihat ke depan.',
  },
  pirateCopies: {
    title: 'Novel Murah Dijajakan dari Bagasi',
    body: 'Sampulnya agak buram, lemnya masih basah, dan nama pengarangnya kurang satu huruf. Penjualnya menjamin pembacamu tak akan tahu, sambil membiarkan mesin mobil menyala.',
    accept: 'Borong saja',
    decline: 'Tidak, itu bajakan',
    yes: 'Novel masuk ke rakmu, dan mobil itu sudah hilang sebelum kamu minta nota.',
    afterYes:
      'Novel dari bagasi itu bajakan, dan bab terakhirnya berisi soal ujian SIM. Pembaca yang dulu percaya pada rakmu tak marah. Mereka cuma tak datang lagi.',
    afterNo:
      'Novel bajakan dari bagasi mobil rontok di seluruh pasar. Tersiar kabar bahwa tak satu pun berasal dari rakmu, dan ada korban yang pindah langganan kemari.',
  },
  standingReader: {
    title: 'Pemuda Mencicil Novel Sambil Berdiri',
    body: 'Kuli panggul itu mencuci tangan dulu, membaca satu bab tiap mampir, lalu mengembalikannya pelan-pelan. Di pasar, kawan-kawannya menunggu diceritakan lanjutannya.',
    accept: 'Hadiahkan bacaannya',
    decline: 'Pura-pura tak lihat',
    yes: 'Ia bertanya dua kali apa kamu tak keliru, lalu membungkusnya dengan handuk yang paling bersih.',
    afterYes:
      'Kuli panggul yang dulu membaca sambil berdiri sudah tamat, sambil duduk. Kawan-kawannya kini arisan, dan yang menang berhak memilih novel di tokomu.',
  },
  scrapDealer: {
    title: 'Buku Bercap Ana Nyaris Dikilokan',
    body: 'Judul yang belum kamu punya terlihat di gerobak loak, di bawah kipas angin. Sayang, tukang loaknya sempat melihat wajahmu berbinar, dan timbangannya langsung ia simpan.',
    accept: 'Tebus bukunya',
    decline: 'Relakan dulu',
    yes: 'Buku itu pulang ke tokomu, dan kipas anginnya berhasil kamu tolak.',
  },

  noSignal: {
    title: 'Sinyal Hilang, Warga Saling Pandang',
    body: 'Menara di bukit sedang diperbaiki. Seorang ayah baru tahu anaknya sudah berkumis. Orang berbondong-bondong ke tokomu, dan novel dibayar mahal asal jempol ada kerjaan.',
  },
  bigStore: {
    title: 'Mal Kabupaten Obral Buku, Ada Eskalator',
    body: 'Selebarannya sampai ke lembah. Hari ini tiap pembeli buku akan berkata, “Di sana lebih murah,” tanpa menghitung ongkos bus dan obat mabuknya.',
  },
  proposal: {
    title: 'Dicari: Buku yang Muat Cincin',
    body: 'Seorang pelanggan ingin melamar di rak tempat mereka berkenalan. Ia memintamu menyelipkan cincin dan menjaganya dari pembeli lain. Kalau diterima, dua keluarga berutang budi.',
    accept: 'Jaga cincinnya',
    decline: 'Takut terjual',
    yes: 'Cincin terselip, dan kamu sibuk meyakinkan semua orang lain bahwa buku itu jelek.',
    afterYes:
      'Lamaran di rak tokomu diterima! Jawabannya baru keluar sekarang, karena bukunya ditamatkan dulu. Kedua calon besan kini rajin belanja kemari, dan berebut membayar.',
  },
  formerErrandBoy: {
    title: 'Bekas Pesuruh Ana Kini Punya Percetakan',
    body: 'Dulu ia mengantar buku dengan sepeda, dan upahnya diajari mengeja. Pagi ini ia mengirim buku anak cetakannya sendiri. Di notanya tertulis, “Sudah dibayar, lama sekali.”',
  },
};
