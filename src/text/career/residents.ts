import type { ResidentId } from '../../sim/career/content/residents.ts';

export interface Voice {
  readonly name: string;
  /** For a door plate. */
  readonly short: string;
  readonly about: string;
  readonly lines: readonly [firstMeeting: string, chat: string, moreChat: string, toAFriend: string];
  /** For a gift. */
  readonly thanks: string;
  /** The note on the door while they are out. */
  readonly away: string;
  /** Why the private room stays shut. */
  readonly notYet: string;
  readonly story: string;
  readonly wish: string;
  readonly ending: string;
  /** Their part in the last evening, whether or not their story has been heard. */
  readonly epilogue: string;
}

export const residentText: Record<ResidentId, Voice> = {
  sari: {
    name: 'Sari',
    short: 'Sari',
    about: 'Guru SD yang gemar berkebun',
    lines: [
      'Oh, yang punya toko buku! Masuk, masuk. Awas pot cabainya.',
      'Muridku bertanya apakah buku bisa disetek. Kubilang, bisa: namanya dipinjamkan.',
      'Kemangi ini kubacakan novel tiap sore. Jangan tertawa, daunnya makin lebar.',
      'Kalau kamu lewat dan tak mampir, rasanya seperti lupa menyiram sesuatu.',
    ],
    thanks: 'Buatku? Aduh, kamu ini. Nanti pulangnya bawa cabai, ya. Harus.',
    away: 'Sedang mengajar. Tolong jangan petik tomatnya, belum merah.',
    notYet: 'Jangan ke situ dulu, ya. Ada yang belum siap dipindah dari persemaian.',
    story:
      'Ini novel terakhir yang dibaca Ibu. Berhenti di halaman 212. Tujuh tahun kubiarkan tertelungkup begini, takut halamannya hilang.',
    wish: 'Kalau ada pembatas untuk menjaga halaman Ibu, mungkin aku berani meneruskannya.',
    ending: 'Sudah tamat. Akhirnya bahagia, lho. Pembatasmu tetap di halaman 212, biar Ibu bisa menyusul.',
    epilogue: 'Sari membawa seluruh muridnya, dan sepot kemangi yang katanya tak mau ketinggalan.',
  },
  bayu: {
    name: 'Bayu',
    short: 'Bayu',
    about: 'Pemancing yang bangun paling pagi',
    lines: [
      'Maaf bau amis. Duduk saja di ember itu, yang tengkurap.',
      'Tadi dapat nila segini. Oke, segini. Ya sudah, segini.',
      'Buku anak itu buat keponakan. Keponakanku… banyak.',
      'Di telaga aku bisa diam berjam-jam. Sama kamu juga bisa. Itu pujian.',
    ],
    thanks: 'Wah. Biasanya aku harus menunggu tiga jam baru dapat sesuatu.',
    away: 'Di telaga. Ikan tidak bisa disuruh menunggu.',
    notYet: 'Eh, jangan! Di dalam cuma… jala. Jala yang sangat pribadi.',
    story:
      'Aku tak punya keponakan. Buku-buku itu buatku sendiri. Dulu putus sekolah, dan baru sekarang belajar mengeja. Buku pertamaku malah tercebur.',
    wish: 'Ada buku tua yang sudah kamu perbaiki? Aku mau coba yang tanpa gambar.',
    ending: 'Sebelas malam, tapi selesai. Tanpa gambar! Ternyata gambarnya muncul sendiri di kepala.',
    epilogue: 'Bayu duduk paling belakang. Telunjuknya berjalan pelan di bawah tiap baris.',
  },
  ningsih: {
    name: 'Mbak Ningsih',
    short: 'Ningsih',
    about: 'Pembuat kue, murid Bu Ratmi',
    lines: [
      'Pas sekali! Cicipi ini. Jujur, ya. Tapi jangan terlalu jujur.',
      'Buku bisnismu bilang, kenali pesaing. Pesaingku guruku sendiri, piye?',
      'Adonan itu seperti orang. Didiamkan sebentar, malah berkembang.',
      'Pinggiran bolu kusisihkan buatmu. Itu bagian yang tak pernah kujual.',
    ],
    thanks: 'Lho, kok aku yang diberi? Biasanya aku yang membungkuskan. Matur nuwun, ya!',
    away: 'Keliling mengantar pesanan. Yang di jendela itu sudah kuhitung!',
    notYet: 'Kamar itu masih mentah. Tunggu sampai kita matang dulu.',
    story:
      'Resep Simbah tak pernah ditulis. Semuanya kucatat di sobekan kantong terigu ini, seingatku. Tiap tahun ada satu yang pudar.',
    wish: 'Aku perlu jurnal yang kuat, yang tahan mentega dan tahan sampai cucu.',
    ending: 'Empat puluh resep, tersalin semua. Di halaman pertama kutulis nama Simbah. Di halaman terakhir, namamu.',
    epilogue: 'Mbak Ningsih mengedarkan bolu. Bu Ratmi mencicipi, diam, lalu menanyakan resepnya.',
  },
  darto: {
    name: 'Pak Darto',
    short: 'Darto',
    about: 'Pensiunan penambang',
    lines: [
      'Tiga puluh tahun saya pergi. Kotanya mengecil, atau saya yang melebar?',
      'Di bawah sana, kalau kayu penyangga berbunyi, jangan dijawab. Lari.',
      'Novel cinta itu bukan punya saya. Tapi jilid duanya sudah ada?',
      'Kopi saya pahit, cerita saya panjang. Kok kamu masih datang, ya.',
    ],
    thanks: 'Tak usah repot-repot. Eh, jangan dibawa lagi. Taruh di situ.',
    away: 'Jalan kaki. Perintah dokter. Saya tidak setuju.',
    notYet: 'Lorong itu belum disangga. Belum aman untuk tamu.',
    story:
      'Hari tambang ditutup, saya yang mematikan lampu terakhir. Karto, kawan saya, sudah lebih dulu tak pulang. Saya pergi tanpa pamit padanya.',
    wish: 'Bawakan sebongkah tembaga dari bawah. Kaki saya tak sanggup turun sendiri.',
    ending: 'Masih hangat. Ini ketukan si Karto, saya hafal. Jadi dia baik-baik saja. Ya sudah. Ya sudah, syukurlah.',
    epilogue: 'Pak Darto menyalakan lampion yang terakhir. Novel cinta di pangkuannya tetap bukan punya dia.',
  },
  laras: {
    name: 'Laras',
    short: 'Laras',
    about: 'Penyanyi keroncong',
    lines: [
      'Tetangga belum protes soal suaraku, kan? Bagus. Berarti kurang keras.',
      'Lonceng pintu tokomu nadanya sol. Agak sumbang, tapi ramah.',
      'Aku membaca novel sambil bersenandung. Bab sedih selalu jadi minor.',
      'Kalau kamu datang, temponya pas. Entah tempo apa.',
    ],
    thanks: 'Biasanya aku cuma dapat tepuk tangan. Yang ini bisa kupegang!',
    away: 'Manggung sampai malam. Datanglah pagi, sebelum suaraku dipakai.',
    notYet: 'Itu ruang latihan. Belum ada yang boleh dengar bagian yang fals.',
    story:
      'Dua belas tahun aku menyanyikan lagu orang. Laguku sendiri kutulis di tisu warung, lalu kubuang sebelum ada yang membaca.',
    wish: 'Buatkan jurnal yang terlalu cantik untuk dibuang, ya?',
    ending:
      'Semalam kunyanyikan satu. Judulnya “Toko di Ujung Senja”. Tak ada yang tahu itu laguku, tapi mereka minta diulang.',
    epilogue: 'Laras bersenandung sampai halaman terakhir. Nadanya mayor.',
  },
  togar: {
    name: 'Bang Togar',
    short: 'Togar',
    about: 'Tukang pangkas keliling',
    lines: [
      'Horas! Siapa yang potong rambutmu itu? Si Ucok? Sudah kuduga.',
      'Orang cerita semuanya kalau lehernya dikalungi handuk. Kau coba di tokomu.',
      'Kubaca buku bisnismu. Bab satu: senyum. Bah, berat kali.',
      'Kau sudah kuanggap saudara. Artinya tetap bayar, tapi boleh telat.',
    ],
    thanks: 'Bah, baik kali kau! Mauliate. Cambangmu kurapikan gratis. Sebelah.',
    away: 'Keliling kampung. Rambutmu tak akan ke mana-mana, tunggulah.',
    notYet: 'Eits. Sampai situ saja dulu, Kawan.',
    story:
      'Si Ucok itu adikku. Kami berebut gunting Bapak sampai patah dua. Sebelah ada padaku, sebelah padanya. Sembilan tahun tak bertegur.',
    wish: 'Carikan aku besi sedikit. Untuk pasak gunting saja. Bukan apa-apa.',
    ending:
      'Sudah tersambung. Dia pakai hari ganjil, aku hari genap. Tadi kami bertengkar soal tanggal 31. Senang kali aku.',
    epilogue: 'Bang Togar membaca dalam hati. Terdengar sampai jembatan.',
  },
  meilan: {
    name: 'Mei Lan',
    short: 'Mei Lan',
    about: 'Pelukis buku anak',
    lines: [
      'Diam sebentar. Cahaya di hidungmu bagus sekali. Nah, sudah. Halo!',
      'Itu gelas teh atau gelas kuas? Yah, sudah telanjur kamu minum.',
      'Anak-anak tak pernah bertanya kenapa gajahku ungu. Mereka tanya namanya.',
      'Kamu sudah tiga kali muncul di bukuku. Sekali sebagai kura-kura.',
    ],
    thanks: 'Tunggu, jangan dipindah. Kugambar dulu, baru kuterima.',
    away: 'Mengejar cahaya. Pulang kalau sudah tertangkap.',
    notYet: 'Catnya belum kering. Aku juga belum.',
    story:
      'Aku pindah kemari untuk melukis senja yang diceritakan Akong. Ini kanvas keenam puluh. Selalu ada satu warna yang tak ada di toko mana pun.',
    wish: 'Mungkin warnanya ada di dalam bukit ini. Bisa kamu racikkan tinta?',
    ending:
      'Ini dia! Rupanya senja di sini memantul dari batunya. Akong tidak mengarang. Selama ini kukira dia mengarang.',
    epilogue: 'Mei Lan menggambar semua orang. Kamu jadi kura-kura lagi, yang paling bahagia.',
  },
  yusuf: {
    name: 'Pak Yusuf',
    short: 'Yusuf',
    about: 'Pengamat bintang',
    lines: [
      'Selamat pagi. Bagi saya ini larut malam, tapi silakan masuk.',
      'Cahaya bintang itu surat lama yang baru sampai. Mirip buku, bukan?',
      'Lampu baca dari tokomu redupnya pas. Saturnus tidak terganggu.',
      'Saya sudah mencatat jam kedatanganmu. Lebih teratur daripada komet.',
    ],
    thanks: 'Ini tak ada dalam almanak saya. Kejutan yang menyenangkan.',
    away: 'Tidur, atau di bukit. Keduanya tak bisa diganggu. Datanglah pagi.',
    notYet: 'Mata perlu waktu untuk terbiasa dengan gelap. Persahabatan juga.',
    story:
      'Almarhumah istri saya menamai bintang sesukanya. Yang itu Si Cerewet. Sejak pengait teropongnya patah, saya hanya memakai teropong saya sendiri.',
    wish: 'Sebuah pengait tembaga kecil, itu saja. Saya ingin melihat lewat lensanya lagi.',
    ending: 'Fokusnya masih seperti ia tinggalkan. Agak kabur untuk mata saya. Tidak akan saya ubah.',
    epilogue: 'Pak Yusuf melewatkan hujan meteor. Katanya, di bawah sini sedang lebih terang.',
  },
  wulan: {
    name: 'Wulan',
    short: 'Wulan',
    about: 'Pembatik',
    lines: [
      'Monggo. Pelan-pelan, malamnya masih panas.',
      'Satu kain tiga bulan. Jadi novel tebal itu bagiku cerpen.',
      'Kalau cantingku menetes, tetesnya kujadikan bunga. Bukan salah, cuma rencana baru.',
      'Motif ini belum bernama. Kubuat sambil mendengarkan ceritamu.',
    ],
    thanks: 'Matur nuwun. Kubuka pelan-pelan, nggih, biar senangnya awet.',
    away: 'Membilas kain di kali. Kembali selepas zuhur.',
    notYet: 'Yang di balik pintu itu masih tertutup malam. Sabar, nggih.',
    story:
      'Tujuh turunan keluargaku membatik motif yang sama. Yang ini motifku sendiri: rak buku dan kabut. Belum pernah kucelup. Takut Ibu kecewa.',
    wish: 'Kalau memang baru, warnanya harus baru juga. Bawakan tinta racikanmu.',
    ending:
      'Ibu lama sekali memandanginya. Lalu beliau bilang, motif kami dulu juga pernah baru. Sekarang kainnya beliau pakai.',
    epilogue: 'Wulan membentangkan kain tiga bulannya untuk diduduki anak-anak.',
  },
  made: {
    name: 'Pak Made',
    short: 'Made',
    about: 'Pensiunan akuntan, jago catur',
    lines: [
      'Silakan duduk. Kamu putih. Oh, cuma bertamu? Itu juga pembukaan yang baik.',
      'Pembukuanmu rapi sampai ke rupiah. Saya hampir terharu.',
      'Pion yang sabar jadi menteri. Toko yang sabar jadi alamat.',
      'Denganmu saya tak keberatan remis.',
    ],
    thanks: 'Suksma. Saya catat sebagai utang budi. Jatuh temponya seumur hidup.',
    away: 'Di pos ronda, mengalahkan orang. Sebentar saja.',
    notYet: 'Langkah yang berani. Tapi terlalu dini.',
    story:
      'Saya bermain catur lewat surat dengan kawan di Singaraja, selama dua puluh tahun. Buku catatannya dimakan rayap. Saya malu, lalu berhenti membalas.',
    wish: 'Katanya buku rusak bisa hidup lagi di tanganmu. Boleh saya lihat buktinya?',
    ending:
      'Kalau buku saja bisa disambung, masa surat tidak. Ia sudah membalas. Isinya cuma: “Lama sekali mikirnya. Skak.”',
    epilogue: 'Pak Made menghitung yang hadir, lalu untuk pertama kalinya membulatkan: semua.',
  },
  rina: {
    name: 'Rina',
    short: 'Rina',
    about: 'Pengantar pos bersepeda',
    lines: [
      'Toko Buku Senja, nomor tujuh, pintu hijau! Maaf, aku hafal orang dari alamatnya.',
      'Kardus pesananmu itu berat, tahu. Betisku berterima kasih.',
      'Tanjakan Cemara sebelas menit. Rekor! Tak ada saksi, sayangnya.',
      'Rumahmu selalu kutaruh di akhir rute. Biar bisa lama.',
    ],
    thanks: 'Diantar langsung, tanpa ongkos kirim! Aku tanda tangan di mana?',
    away: 'Kring kring! Masih di jalan. Surat titip di bawah keset.',
    notYet: 'Itu kiriman tercatat. Belum atas namamu.',
    story:
      'Tiap hari aku mengantar paket dari ibu-ibu untuk anaknya. Aku besar di panti. Belum pernah ada yang datang dengan namaku di atasnya.',
    wish: 'Konyol, sih. Tapi aku ingin sekali dikirimi masakan rumah.',
    ending: 'Kamu tulis namaku di bungkusnya! Makanannya habis lima menit. Bungkusnya kubingkai.',
    epilogue: 'Rina mengantar semua undangannya. Yang terakhir ternyata untuk dia sendiri.',
  },
  obet: {
    name: 'Obet',
    short: 'Obet',
    about: 'Pemain ukulele dari Biak',
    lines: [
      'Mari masuk! Di sini dingin sekali, e. Sa pu ukulele sampai menggigil.',
      'Buku anak paling enak dijadikan lagu. Katanya sedikit, artinya banyak.',
      'Gunung bagus juga. Macam ombak yang lupa turun.',
      'Ko datang, rumah ini jadi dekat pantai.',
    ],
    thanks: 'Adoh, ko baik sekali! Tunggu, sa bikin lagunya dulu.',
    away: 'Melatih paduan suara anak-anak. Ikuti saja bunyi ributnya.',
    notYet: 'Sabar dulu, Kawan. Lagu itu belum sampai refrein.',
    story:
      'Adik sa baru lima tahun waktu sa merantau. Tiap malam sa bacakan buku lewat telepon. Sinyal sering putus, dan kami selalu lupa sampai di mana.',
    wish: 'Buatkan pembatas, kah? Sa belah dua: satu di sini, satu sa kirim pulang.',
    ending: 'Sudah sampai di Biak! Tadi malam dia yang bacakan untuk sa. Sa pura-pura sinyal jelek, padahal menangis.',
    epilogue: 'Obet mengangkat teleponnya tinggi-tinggi, supaya Biak ikut mendengar.',
  },
  aminah: {
    name: 'Nek Aminah',
    short: 'Aminah',
    about: 'Peracik jamu',
    lines: [
      'Kurus sekali. Duduk. Minum ini. Jangan tanya isinya.',
      'Dulu tokomu dijaga Ana. Ia meminjamkan buku lalu pura-pura lupa.',
      'Kunyit untuk perut, jahe untuk dada, dongeng untuk sisanya.',
      'Cucu Nenek ada sebelas, dan tak satu pun mampir serajin kamu.',
    ],
    thanks: 'Anak baik. Sini, jamunya Nenek tambah segelas. Jangan lari.',
    away: 'Mencari daun. Kalau sakit, tunggu. Kalau sehat, besok pagi.',
    notYet: 'Akar yang baik tak dicabut buru-buru.',
    story:
      'Ana sahabat Nenek. Tiap Kamis kami makan berdua di atas tokomu. Sejak ia tiada, Nenek masih menaruh dua piring. Tak pernah ada yang mengisi.',
    wish: 'Masakkan apa saja dari dapur itu. Nenek rindu bau asapnya.',
    ending: 'Agak gosong di pinggir. Persis masakan Ana. Kamis depan datang lagi, ya. Piringnya sudah ada.',
    epilogue: 'Nek Aminah menyisakan satu tempat di sebelahnya. “Ana suka duduk dekat pintu.”',
  },
  daeng: {
    name: 'Daeng Rewa',
    short: 'Daeng',
    about: 'Bekas nakhoda pinisi',
    lines: [
      'Naik, naik! Maksud saya, masuk. Kebiasaan.',
      'Berdagang itu seperti berlayar. Muatan jangan lebih berat daripada nyali.',
      'Telaga di sini bisa saya seberangi sambil bersin.',
      'Kalau saya masih punya kapal, kemudinya kita pegang bergantian.',
    ],
    thanks: 'Muatan diterima dengan baik. Terima kasih banyak, Saudara.',
    away: 'Melaut. Yah, menelaga.',
    notYet: 'Kabin nakhoda. Awak baru menunggu di geladak.',
    story:
      'Waktu kapal karam, semua awak selamat. Cincin ibu saya jual untuk ongkos pulang mereka. Saya tak menyesal. Hanya jari ini yang belum mengerti.',
    wish: 'Sedikit emas dari bukit ini cukup. Saya bisa menempanya sendiri.',
    ending: 'Cincin lama dari laut, yang ini dari gunung. Saya kira itu tandanya sauh boleh diturunkan.',
    epilogue: 'Daeng Rewa memeriksa simpul tiap lampion, lalu menyatakan toko ini laik layar.',
  },
  tiur: {
    name: 'Tiur',
    short: 'Tiur',
    about: 'Ahli geologi',
    lines: [
      'Hati-hati, yang kamu injak itu umurnya dua puluh juta tahun.',
      'Rak bukumu seperti lapisan tanah. Yang paling bawah paling menarik.',
      'Orang bilang aku keras. Padahal cuma enam pada skala Mohs.',
      'Menurut waktu geologi kita baru saja kenal. Kok rasanya sudah lama?',
    ],
    thanks: 'Spesimen yang bagus. Maksudku, terima kasih. Aku senang, ini wajah senangku.',
    away: 'Di lapangan. Batu di teras sudah diberi nomor, jangan ditukar.',
    notYet: 'Lapisan itu belum tersingkap. Perlu erosi sedikit lagi.',
    story:
      'Disertasiku bilang ada intan di bawah lembah ini. Para penguji tertawa. Aku tak pernah maju sidang lagi. Naskahnya kupakai mengganjal meja.',
    wish: 'Satu butir intan saja. Bukan untuk mereka. Aku sendiri perlu tahu.',
    ending: 'Aku benar. Aku benar! Naskahnya sudah kukirim. Sekarang mejaku goyang, dan aku tak peduli.',
    epilogue: 'Tiur bilang satu malam tak berarti apa-apa dalam geologi. Tanggalnya tetap ia catat.',
  },
  arif: {
    name: 'Arif',
    short: 'Arif',
    about: 'Penulis yang lama tak menulis',
    lines: [
      'Saya pindah kemari untuk menulis. Sejauh ini sudah mengecat pagar dua kali.',
      'Hari ini dapat satu kalimat. Besok rencananya saya hapus.',
      'Di rak novelmu ada buku yang sebaiknya jangan dibaca. Jangan tanya yang mana.',
      'Kamu mendengarkan seperti pembaca yang baik: tidak melompat ke akhir.',
    ],
    thanks: 'Saya kehabisan kata-kata. Memang biasanya begitu, tapi kali ini karena senang.',
    away: 'Mencari ilham. Kemungkinan besar di warung.',
    notYet: 'Bab itu masih draf. Maaf.',
    story:
      'Novel saya satu-satunya laku sembilan eksemplar. Delapan dibeli ibu saya. Satu lagi dibeli Ana, yang lalu menyurati saya: “Teruskan.” Saya belum meneruskan.',
    wish: 'Saya ingin melihat, sekali saja, sebuah buku diperlakukan seperti harta.',
    ending:
      'Ada orang yang mau bersusah payah begini demi sebuah buku. Semalam saya menulis dua puluh halaman. Tokohnya menjaga toko.',
    epilogue: 'Arif tak membaca apa-apa. Ia sibuk menulis.',
  },
};
