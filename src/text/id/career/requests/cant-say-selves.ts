import type { CantSayId } from '../../../../sim/career/content/requests/cant-say.ts';
import type { CantSayText } from './cant-say.ts';

/** Readers who have come on their own account. */
export const cantSaySelves = {
  vagueTelly: {
    name: 'Mak Encum',
    ask: 'Tiap jam empat sore Mak tak tahu mesti ngapain, sejak televisi rusak. Carikan gantinya, Nak. Mak jarang baca; buku terakhir saja sudah lupa isinya.',
    questions: [
      {
        question: 'Biasanya jam empat ada acara apa?',
        answer:
          'Itu, anjing yang jadi detektif! Mak ikut menebak malingnya. Episode yang tak ada hewannya, Mak tinggal masak.',
      },
      { question: 'Buku terakhir Mak tentang apa?', answer: 'Kan sudah lupa. Sampulnya hijau. Atau itu buku nikah.' },
      { question: 'Rusaknya bagaimana, Mak?', answer: 'Suaranya ada, gambarnya semut. Mak tonton juga dua hari.' },
    ],
    thanks: 'Ada hewannya, ada malingnya. Tak pakai iklan pula.',
    note: 'Televisinya sudah betul, tapi Mak suruh tunggu. Mak sudah tahu siapa pelakunya dan mau lihat mukanya.',
    miss: 'Mak maunya seperti acara jam empat: ada binatangnya, ada yang harus ditebak.',
  },
  vagueWindow: {
    name: 'Suryani',
    ask: 'Aku mau yang rasanya seperti yang kulihat dari jendela kos tiap sore. Tak tahu namanya jenis apa. Teman-teman sudah kasih banyak saran, salah semua.',
    questions: [
      {
        question: 'Teman-temanmu menyarankan apa?',
        answer: 'Macam-macam, sampai satu kardus. Sekarang jadi meja setrika.',
      },
      {
        question: 'Kosnya di sebelah mana?',
        answer: 'Gang Kenari, lantai dua. Airnya kecil, tapi aku tak mau pindah.',
      },
      {
        question: 'Sore-sore ada apa di luar?',
        answer:
          'Kakek-nenek seberang duduk pegangan tangan. Tak bicara, tak terjadi apa-apa. Masih saling cinta, dan damai sekali.',
      },
    ],
    thanks: 'Iya, ini. Ternyata ada bukunya.',
    note: 'Kubaca di jendela. Si nenek melihatku, lalu mengangkat tangan mereka berdua untuk melambai, supaya tak perlu dilepas.',
    miss: 'Maksudku kisah cinta yang tenang, seperti kakek-nenek di seberang kosku.',
  },
  vagueOldJob: {
    name: 'Engku Rasyid',
    ask: 'Waktu masih kerja, tak pernah saya menguap. Saya mau jadi orang itu lagi, sebentar saja. Sekarang hari-hari saya momong cucu, dan itu pun dia kebanyakan tidur.',
    questions: [
      {
        question: 'Dulu Engku kerja apa?',
        answer: 'Pedagang valas! Miliaran bisa lenyap selagi saya bersin. Keringat dingin tiap hari. Aduh, rindunya.',
      },
      {
        question: 'Cucunya umur berapa sekarang?',
        answer: 'Dua tahun. Anak baik. Tak pernah bikin kejutan, sayangnya. Bukunya buat saya, ya.',
      },
      {
        question: 'Sehari-hari sekarang ngapain saja?',
        answer: 'Jam sembilan jemur bantal. Jam sebelas bantalnya saya balik.',
      },
    ],
    thanks: 'Uangnya bisa amblas kapan saja? Ah, segar.',
    note: 'Telapak tangan saya basah lagi, pertama kali sejak pensiun. Istri bilang muka saya pucat dan sepuluh tahun lebih muda.',
    miss: 'Saya rindu pekerjaan lama: soal uang, dan harus menegangkan.',
  },
  vagueComplaint: {
    name: 'Ibu Kusumastuti',
    ask: 'Buku terakhir saya lempar ke tembok, dan saya masih marah. Carikan kebalikannya. Selera khusus tak punya, pengarang favorit juga tak ada.',
    questions: [
      {
        question: 'Salah buku itu apa, Bu?',
        answer: 'Pelakunya ketahuan di halaman 30, dan halaman 40 tamat! Saya mau menebak-nebak berminggu-minggu.',
      },
      { question: 'Ini untuk dibaca di mana?', answer: 'Di kursi rotan. Sekarang kursinya saya jauhkan dari tembok.' },
      {
        question: 'Tak ada pengarang yang Ibu suka?',
        answer: 'Saya tak pernah lihat namanya. Kalau kenal, nanti saya datangi.',
      },
    ],
    thanks: 'Nah. Yang ini berat dilempar, dan rahasianya masih jauh.',
    note: 'Sudah dua hari, dan saya belum tahu apa-apa. Semua orang saya curigai. Tembok aman.',
    miss: 'Saya mau teka-teki yang tebal, yang jawabannya tak cepat ketemu.',
  },
  vagueRaffle: {
    name: 'Pak Yohanis Bili',
    ask: 'Saya bukan pembaca, dan ini bukan kado. Semua gara-gara jalan sehat kemarin. Kupon saya keluar, dan hadiahnya sekarang di pojok kamar, memandangi saya.',
    questions: [
      {
        question: 'Jalan sehatnya berapa kilo?',
        answer: 'Lima. Saya ikut yang dua, sisanya naik ojek. Makanya agak merasa bersalah.',
      },
      {
        question: 'Bapak menang apa?',
        answer: 'Alat musik, satu set! Saya buta nada. Harus ada yang mengajari saya bermusik, dari langkah pertama.',
      },
      {
        question: 'Di sekolah dulu suka pelajaran apa?',
        answer: 'Istirahat. Tapi kalau diterangkan pelan-pelan, saya bisa juga.',
      },
    ],
    thanks: 'Ada cara-caranya. Kasihan tetangga, tapi saya ambil.',
    note: 'Sudah keluar tiga nada, dua di antaranya disengaja. Pemenang kipas angin menawarkan tukar. Saya tolak.',
    miss: 'Saya menang alat musik dan tak bisa apa-apa. Perlunya panduan soal musik.',
  },
  vagueDream: {
    name: 'Fransiska Ayomi',
    ask: 'Sudah tiga malam mimpiku sama, dan selalu putus di bagian terbaik gara-gara alarm. Aku mau buku yang bisa jadi sambungannya. Tebal-tipis terserah.',
    questions: [
      { question: 'Lebih suka tebal atau tipis?', answer: 'Betulan terserah. Mimpinya saja paling cuma empat menit.' },
      {
        question: 'Kamu bangun jam berapa?',
        answer: 'Setengah lima. Kantor jauh. Sudah kucoba tidur lagi di bus, yang datang mimpi lain.',
      },
      {
        question: 'Alarmnya bunyi pas adegan apa?',
        answer:
          'Aku di dapur, masakan belum jadi, waktunya tinggal semenit, semua orang menjerit! Jantungku mau copot. Seru sekali.',
      },
    ],
    thanks: 'Panci dan panik! Ini dia lanjutannya.',
    note: 'Akhirnya aku tahu ujungnya. Semalam aku mimpi lagi, tapi tinggal cuci piring.',
    miss: 'Mimpiku soal makanan, dan menegangkan sekali. Bukunya harus dua-duanya.',
  },
  vaguePocket: {
    name: 'Daeng Tompo',
    ask: 'Cuma lihat-lihat. Biasanya jam segini saya jalan sore, tapi sekarang tak ada gunanya. Maaf kalau saku saya bergemerincing. Belum tega saya keluarkan.',
    questions: [
      {
        question: 'Biasanya jalan lewat mana?',
        answer: 'Keliling lapangan, berhenti di tiap tiang. Sekarang cepat sekali sampainya.',
      },
      {
        question: 'Apa yang ada di saku itu?',
        answer:
          'Kalung si Bolong. Empat belas tahun. Saya ingin baca orang lain yang kehilangan hewannya, lalu menangis yang betul.',
      },
      { question: 'Sedang lihat-lihat rak yang mana?', answer: 'Yang mana, ya. Dari tadi saya cuma berdiri, rupanya.' },
    ],
    thanks: 'Orang ini pasti mengerti. Terima kasih.',
    note: 'Saya menangis sampai selesai. Kalungnya sudah saya gantung dekat pintu. Tadi sore saya jalan lagi, dan tetap berhenti di tiap tiang.',
    miss: 'Anjing saya baru mati. Saya cari bacaan dewasa yang sedih, tentang binatang.',
  },
  vagueAttic: {
    name: 'Ny. Lientje',
    ask: 'Saya habis membereskan loteng, tiga hari. Semuanya saya buang tanpa menoleh, kecuali satu peti. Sejak membukanya saya ingin membaca sesuatu, entah apa.',
    questions: [
      {
        question: 'Lotengnya mau dijadikan apa?',
        answer: 'Kamar kos, rencananya. Tapi sekarang saya sendiri yang duduk di situ terus.',
      },
      {
        question: 'Apa saja yang Ibu buang?',
        answer: 'Sebelas termos, semuanya tanpa tutup. Tutupnya ketemu sesudah tukang loak pergi.',
      },
      {
        question: 'Isinya apa, yang satu itu?',
        answer:
          'Biola Opa dan lembaran lagu dari zaman perang. Saya jadi ingin tahu musik orang dulu, dan hidup mereka.',
      },
    ],
    thanks: 'Lagu-lagu, dari masa itu. Ya, ini yang berbunyi di peti.',
    note: 'Saya baca di loteng, di sebelah biola Opa. Senarnya tinggal dua. Sabtu saya bawa ke tukang, biar ia punya suara lagi.',
    miss: 'Di peti itu ada biola tua. Saya cari bacaan dewasa tentang musik di zaman dulu.',
  },
  vagueUncle: {
    name: 'Nadia Alhabsyi',
    ask: 'Buat aku sendiri, tapi aku tak punya jenis favorit. Waktu kuliah semua bacaan bikin ngantuk. Satu-satunya yang tahan kudengarkan berjam-jam cuma Ami Saleh.',
    questions: [
      {
        question: 'Beliau kalau cerita soal apa?',
        answer:
          'Pengalamannya jadi sopir antarprovinsi. Tiap kota ada saja sialnya, dan kami ngakak sampai minta ampun.',
      },
      { question: 'Kalau membaca, biasanya kapan?', answer: 'Rencananya sebelum tidur. Hasilnya sebelum halaman dua.' },
      { question: 'Dulu kuliahnya baca apa?', answer: 'Fotokopian. Sampai lulus aku tak tahu buku aslinya berwarna.' },
    ],
    thanks: 'Di jalan terus, dan ngawur terus. Seperti Ami, tapi bisa masuk tas.',
    note: 'Tak mengantuk sama sekali. Kupinjamkan ke Ami Saleh, dan semalam ia menceritakan isinya sebagai pengalaman pribadi.',
    miss: 'Aku mau yang seperti cerita pamanku: perjalanan yang lucu, untuk orang dewasa.',
  },
  vagueMuseum: {
    name: 'Pak Gede Suarta',
    ask: 'Saya ikut karyawisata anak, sebagai pengawas. Seharian bosan, kecuali di satu ruangan. Di situ saya sampai ditinggal bus. Sekarang saya ingin bacaannya.',
    questions: [
      {
        question: 'Anaknya kelas berapa, Pak?',
        answer: 'Kelas enam. Dia yang melapor bahwa ada pengawas hilang. Bukunya bukan buat dia.',
      },
      {
        question: 'Lalu pulangnya bagaimana?',
        answer: 'Menumpang bus sekolah lain. Saya ikut dihitung dan dapat roti.',
      },
      {
        question: 'Apa yang dipajang di situ?',
        answer:
          'Dapur dari ratusan tahun lalu! Tungku, tempayan, daftar hidangan. Saya ingin tahu orang zaman dulu makan apa.',
      },
    ],
    thanks: 'Masakan, dan lawas. Kali ini tak ada bus yang menunggu.',
    note: 'Sejak membaca, tiap makan saya menerangkan asal-usul lauknya. Anak saya sudah bertanya apa ini bakal ada lembar kerjanya.',
    miss: 'Saya terpikat dapur kuno di museum. Maunya tentang makanan di zaman dulu.',
  },
  vagueDriver: {
    name: 'Bang Poltak Lintas',
    ask: 'Sejak kejadian minggu lalu, aku ingin tahu apa ada orang lain yang pernah begitu. Makanya aku kemari, padahal tak pernah baca. Di rumah pun aku cuma tidur.',
    questions: [
      { question: 'Di rumah ada buku apa?', answer: 'Buku servis. Tamatnya pun belum.' },
      {
        question: 'Abang mengalami apa?',
        answer:
          'Ada yang menumpang trukku dari Jambi sampai Lampung, dan tak kelihatan di spion. Ada kisah orang pergi jauh diikuti arwah?',
      },
      { question: 'Tidurnya nyenyak, Bang?', answer: 'Nyenyak. Lampunya saja sekarang kunyalakan. Semua.' },
    ],
    thanks: 'Bah, ada juga yang kena di perjalanan. Bukan aku saja.',
    note: 'Dibanding yang di buku, penumpangku sopan. Sekarang kursi kiri kukosongkan dan kulap. Sejak itu tak pernah pecah ban.',
    miss: 'Aku cari cerita perjalanan jauh yang ada hantunya, seperti yang kualami.',
  },
  vagueHomesick: {
    name: 'Sitti Hawa',
    ask: 'Tiap malam aku memandangi satu foto di dompet, lalu ingin baca sesuatu. Entah kenapa. Padahal sejak pindah ke sini kerjaan enak, dan tiap Minggu aku jalan-jalan.',
    questions: [
      {
        question: 'Boleh kulihat gambarnya?',
        answer:
          'Ini Bapak, Mama, adik-adik, di perahu kami. Belakangnya laut semua. Dua itu yang tak ada di sini. Tapi jangan buku bocah.',
      },
      {
        question: 'Sudah jalan-jalan ke mana saja?',
        answer: 'Ke bukit, ke bukit satunya. Di sini banyak sekali bukit, ya.',
      },
      { question: 'Kerjanya di bagian apa?', answer: 'Gudang farmasi. Orangnya baik-baik. Bukan itu soalnya.' },
    ],
    thanks: 'Ada orang serumah, ada air asin. Sudah, jangan lihat mukaku.',
    note: 'Kutelepon rumah dan kuminta ponselnya dibawa ke kolong, dekat air. Mama mengomel soal pulsa, tapi dipeganginya setengah jam.',
    miss: 'Aku kangen rumah. Maunya bacaan dewasa tentang keluarga dan laut.',
  },
  vagueSawmill: {
    name: 'Ninik Sumirah',
    ask: 'Saya mau tahu lebih banyak, itu saja. Soal apa, nanti saya dikira aneh. Tetangga sudah tak mau dengar, apalagi sejak tukang yang saya panggil lari meninggalkan gergajinya.',
    questions: [
      {
        question: 'Tetangga bilang apa, Nik?',
        answer: 'Katanya saya kurang piknik. Padahal mereka sendiri kalau lewat rumah saya jalannya cepat.',
      },
      { question: 'Biasanya Ninik baca apa?', answer: 'Bungkus tempe. Sering tak ada sambungannya.' },
      {
        question: 'Tukangnya kenapa sampai lari?',
        answer:
          'Pohon sawo saya berdeham. Ada penunggunya. Saya mau baca soal makhluk halus dan tanaman, buku cucu pun jadi.',
      },
    ],
    thanks: 'Nah, ada yang tumbuh dan ada yang menunggui. Saya tidak aneh.',
    note: 'Pohonnya tak jadi ditebang. Saya siram sambil permisi. Pagi tadi ada tiga sawo matang berjajar rapi di teras.',
    miss: 'Pohon saya ada penunggunya. Saya cari buku yang ada hantunya dan ada tanamannya.',
  },
  vagueLostBook: {
    name: 'Tuan Guru Hamid',
    ask: 'Buku saya hanyut waktu banjir. Judul dan ceritanya saya tak ingat, sungguh. Yang saya ingat cuma bagaimana rasanya membaca buku itu. Rasa itu yang mau saya beli lagi.',
    questions: [
      {
        question: 'Seperti apa rasanya waktu itu?',
        answer:
          'Seperti duduk di serambi sehabis asar, tenteram sekali. Dan tak habis-habis: setahun dibaca, belum separuh.',
      },
      { question: 'Tokohnya siapa, Tuan Guru?', answer: 'Ada orangnya, saya kira. Mungkin dua.' },
      {
        question: 'Banjirnya setinggi apa?',
        answer: 'Sepinggang. Ayam selamat semua, sebab mereka tak kembali untuk mengambil kacamata.',
      },
    ],
    thanks: 'Beratnya sama, heningnya sama. Barangkali memang ini.',
    note: 'Entah ini buku yang dulu atau bukan. Saya tak terburu-buru memastikan. Tempatnya sekarang di rak paling atas.',
    miss: 'Yang hanyut itu bacaan orang tua yang tebal sekali dan menenangkan.',
  },
  vagueWill: {
    name: 'Pak Anselmus',
    ask: 'Paman saya wafat, umur 96, kami semua ikhlas. Sepupu-sepupu dapat sawah. Bagian saya diantar kemarin pakai pikap, dan sejak itu saya belum duduk.',
    questions: [
      {
        question: 'Bapak kebagian apa?',
        answer:
          'Ternaknya! Ada yang berenang, ada yang menyengat. Saya guru matematika. Ajari saya cara memelihara hewan, yang mana saja dulu.',
      },
      { question: 'Paman orangnya bagaimana?', answer: 'Suka bercanda. Baru sekarang saya tahu seberapa.' },
      { question: 'Sawahnya luas, Pak?', answer: 'Dua hektare, dan diam di tempat. Beruntung sekali mereka.' },
    ],
    thanks: 'Ada petunjuknya! Minimal satu jenis bakal selamat.',
    note: 'Sudah saya ikuti, dan semuanya masih hidup, termasuk saya. Tiap pagi mereka saya absen. Lebih tertib dari kelas 8B.',
    miss: 'Saya mewarisi ternak. Perlunya panduan memelihara hewan.',
  },
} satisfies Partial<Record<CantSayId, CantSayText>>;
