import type { CantSayId } from '../../../../sim/career/content/requests/cant-say.ts';
import type { CantSayText } from './cant-say.ts';

/** Readers sent by someone else, or shopping for them. */
export const cantSayErrands = {
  vaguePalm: {
    name: 'Pak Darwis',
    ask: 'Saya disuruh istri beli buku. Buku apa, lupa. Dia sudah menduga saya bakal lupa, jadi semuanya dia tulis di telapak tangan saya.',
    questions: [
      { question: 'Bapak sendiri suka baca apa?', answer: 'Papan skor. Tapi ini bukan buat saya, itu saya yakin.' },
      {
        question: 'Boleh lihat tangannya?',
        answer: 'Oh iya! “Buat si bungsu, empat tahun. Yang ada nyanyi-nyanyinya.” Bawahnya “bawang”, itu toko lain.',
      },
      {
        question: 'Ibu tadi pesannya sambil apa?',
        answer: 'Sambil menghela napas. Kami sudah dua belas tahun menikah.',
      },
    ],
    thanks: 'Cocok dengan tangan saya. Sekarang boleh cuci tangan.',
    note: 'Si bungsu menyanyi terus dari kemarin. Istri memuji saya di depan ibunya. Bawangnya lupa.',
    miss: 'Nah, ini tertulis di tangan: buku untuk anak kecil, yang ada musiknya.',
  },
  vagueParents: {
    name: 'Rustam Lakoro',
    ask: 'Kado untuk Ayah dan Ibu. Hobi mereka tak ada yang sama, makanan pun tidak. Cuma satu hal yang selalu mereka ceritakan kompak: awal mulanya.',
    questions: [
      { question: 'Hobi ayahmu apa?', answer: 'Tidur. Hobi Ibu membangunkannya.' },
      { question: 'Kadonya dalam rangka apa?', answer: 'Tiga puluh tahun serumah. Kami anak-anaknya juga heran.' },
      {
        question: 'Mereka dulu bertemu bagaimana?',
        answer:
          'Jatuh cinta di tengah laut, waktu perahu mati mesin. Cerita apa pun yang ada ombak dan asmaranya, mereka langsung akur.',
      },
    ],
    thanks: 'Air asin dan orang kasmaran. Ini mereka banget.',
    note: 'Mereka membacanya berdua sambil bilang, “Kita dulu lebih parah.” Lalu Ayah mengaku: mesin perahu itu sebenarnya tidak rusak.',
    miss: 'Mereka jatuh cinta di laut. Jadi yang kucari kisah cinta yang ada lautnya.',
  },
  vagueAdvice: {
    name: 'Ardi Sikumbang',
    ask: 'Aku baru lulus, tak punya hobi, tak punya rencana. Tapi semalam Mamak memanggilku dan bicara dua jam. Habis itu aku merasa perlu beli buku.',
    questions: [
      { question: 'Kamu lulusan apa?', answer: 'Jurusan yang dipilihkan teman. Dia sendiri pindah di semester dua.' },
      {
        question: 'Dua jam itu isinya apa saja?',
        answer:
          'Sudah waktunya aku merantau dan cari uang sendiri. Jadi aku mau tahu rasanya: pergi jauh, mengejar rezeki.',
      },
      {
        question: 'Waktu luang biasanya ngapain?',
        answer: 'Duduk di lapau. Kursiku sampai cekung. Itu juga dibahas semalam.',
      },
    ],
    thanks: 'Jalannya jauh, dan ada hitungan uangnya. Mamak pasti mengangguk.',
    note: 'Mamak melihat bukunya, lalu mengeluarkan tas tuanya sendiri dari atas lemari. Di sakunya masih ada karcis tahun 1989.',
    miss: 'Aku disuruh merantau. Perlunya buku tentang pergi jauh dan mencari uang.',
  },
  vagueForfeit: {
    name: 'Fadel, kelas 9',
    ask: 'Aku sebenarnya tak mau beli buku. Aku kalah main futsal, dan yang menang boleh menentukan hukumannya. Syaratnya rinci banget, pula.',
    questions: [
      {
        question: 'Bunyi hukumannya bagaimana?',
        answer:
          'Baca cerita hantu sampai tamat, sendirian di gudang sekolah. Bukan buku bocah. Jadi tolong yang setipis mungkin, Kak.',
      },
      { question: 'Kalahnya berapa-berapa?', answer: 'Sebelas–dua. Yang dua itu gol bunuh diri mereka.' },
      { question: 'Kalau boleh pilih, sukanya apa?', answer: 'Sukanya menang. Tapi yang dipakai bukan seleraku, Kak.' },
    ],
    thanks: 'Ada arwahnya, tapi cuma segini. Sah, dan aku cepat pulang.',
    note: 'Tamat di gudang. Waktu keluar, aku bilang terima kasih ke Pak Bon yang menemani dari pojok. Katanya hari itu Pak Bon cuti.',
    miss: 'Hukumannya baca cerita hantu, bukan yang buat bocah. Dan aku maunya yang tipis.',
  },
  vagueGame: {
    name: 'Yemima Lay',
    ask: 'Untuk kakakku. Umur 30, dan masih mengajak main permainan ciptaannya waktu kecil. Selain itu dia tak terbaca: kerjanya tak jelas, dan kado tahun lalu gagal.',
    questions: [
      {
        question: 'Kakakmu kerja di mana?',
        answer: 'Di kantor. Kantor apa, kami sekeluarga tak pernah berhasil paham.',
      },
      {
        question: 'Cara mainnya bagaimana?',
        answer:
          'Buka atlas, lalu kami melacak orang hilang dari kota ke kota lewat petunjuk. Harus ada teka-tekinya, harus pindah-pindah.',
      },
      { question: 'Tahun lalu kamu kasih apa?', answer: 'Handuk. Katanya, “Oh, handuk.” Itu termasuk antusias.' },
    ],
    thanks: 'Berpindah-pindah sambil mengusut. Dia bakal bilang lebih dari “oh”.',
    note: 'Jam satu malam dia menelepon: “Ambil atlas.” Kami main sampai subuh. Aku ditemukan di Ternate.',
    miss: 'Kakakku suka memecahkan teka-teki sambil menempuh perjalanan. Bukunya harus begitu.',
  },
  vagueQuestion: {
    name: 'Bapaknya Lintang',
    ask: 'Semalam ada yang bertanya sesuatu kepada saya, dan saya jawab, “Besok, ya.” Nah, sekarang sudah besok. Saya belum tidur, dan belum tahu jawabannya.',
    questions: [
      {
        question: 'Sudah coba cari di internet?',
        answer: 'Sudah. Tahu-tahu jam tiga, dan saya sedang menonton orang membersihkan karpet.',
      },
      {
        question: 'Pertanyaannya apa, dari siapa?',
        answer:
          'Dari anak saya, lima tahun: “Sebelum ada Bapak, sebelum ada Kakek, orang-orang ngapain?” Dia mau lihat gambarnya.',
      },
      {
        question: 'Biasanya Bapak baca apa?',
        answer: 'Petunjuk pemakaian, sesudah barangnya rusak. Tapi ini bukan buat saya.',
      },
    ],
    thanks: 'Zaman dulu, dengan bahasa seumur dia. Saya boleh pulang.',
    note: 'Lintang puas sekali. Lalu, waktu lampu dimatikan: “Kalau sebelum itu?” Sampai jumpa besok.',
    miss: 'Anak saya bertanya soal zaman dulu. Perlunya buku sejarah untuk anak kecil.',
  },
  vaguePrescription: {
    name: 'Bu Kartini Manurung',
    ask: 'Saya dari klinik. Hasil labnya bagus semua, jadi tak diberi obat. Dokter malah menulis sesuatu di kertas resep, dan apoteker menyuruh saya ke sini.',
    questions: [
      {
        question: 'Boleh saya baca tulisan dokternya?',
        answer:
          'Ini: “Belajar mengerjakan sesuatu, ikuti petunjuknya. Pilih yang pelan dan menenangkan. Sehari sekali.”',
      },
      {
        question: 'Hasil labnya bagaimana, Bu?',
        answer: 'Bagus, kan sudah saya bilang! Maaf. Nah, begini ini keluhannya.',
      },
      {
        question: 'Tadi antrenya lama?',
        answer: 'Dua jam. Saya sempat menata ulang kursi ruang tunggu dan menegur tiga orang.',
      },
    ],
    thanks: 'Ada langkahnya, dan tak satu pun berbunyi “segera”.',
    note: 'Langkah pertama saja saya kerjakan satu sore. Telepon berbunyi dan saya biarkan. Orang kantor mengira saya diculik.',
    miss: 'Kata resepnya: buku panduan yang menenangkan. Dosis dewasa.',
  },
  vaguePosting: {
    name: 'Melkias Rumbewas',
    ask: 'Judulnya apa saja, temanya apa saja. Aku cuma mau siap. Lusa aku mulai tugas baru, dan orang yang kugantikan meninggalkan satu nasihat soal bacaan.',
    questions: [
      { question: 'Tema apa yang kamu suka?', answer: 'Semua masuk. Aku pernah menamatkan kalender.' },
      {
        question: 'Sudah berkemas untuk lusa?',
        answer: 'Sudah. Mama memasukkan sagu, lalu mengeluarkan bajuku supaya sagunya muat.',
      },
      {
        question: 'Apa pesan petugas yang lama?',
        answer:
          '“Jaga menara itu tiga bulan, dan tak boleh ketiduran. Bawa satu buku yang tebal sekali dan bikin jantung berdebar.”',
      },
    ],
    thanks: 'Tebal, dan gawat terus. Aku tak bakal merem.',
    note: 'Lewat radio, dari menara: belum ketiduran sekali pun. Tadi ada kelapa jatuh dan aku melapor ke pusat. Ganti.',
    miss: 'Aku harus melek berbulan-bulan. Perlunya buku yang tebal dan menegangkan.',
  },
  vagueCouple: {
    name: 'Bu Wiwik dan Bu Sri',
    ask: 'Klub baca kami anggotanya tinggal dua, saya dan Bu Sri. Tempat dan kuenya sudah beres. Tinggal bukunya, dan soal itu kami bertengkar sejak Agustus.',
    questions: [
      {
        question: 'Pertemuannya di rumah siapa?',
        answer: 'Di rumah saya, kuenya dari dia. Itu hasil perundingan bulan Juli.',
      },
      {
        question: 'Anggota yang lain ke mana?',
        answer: 'Pindah ke senam. Katanya di sana lebih sedikit teriak-teriak.',
      },
      {
        question: 'Ibu maunya apa, Bu Sri apa?',
        answer: 'Saya mau ada kasus yang diusut. Dia cuma mau ketawa. Mana ada buku yang dua-duanya.',
      },
    ],
    thanks: 'Ada kasusnya, ada banyolannya. Lalu kami mau bertengkar soal apa?',
    note: 'Bu Sri menebak pelakunya, dan saya yang tertawa paling keras. Kami sepakat tak membahas itu. Satu orang senam minta masuk lagi.',
    miss: 'Saya mau teka-teki, Bu Sri mau yang lucu. Harus dua-duanya, dan bacaan ibu-ibu, bukan bocah.',
  },
  vagueSignboard: {
    name: 'Pak Kades Mahyudin',
    ask: 'Saya diminta pidato dalam sebuah peresmian. Cara berpidato saya sudah hafal, hadirinnya juga itu-itu saja. Yang saya tak paham justru barang yang diresmikan.',
    questions: [
      {
        question: 'Apa yang mau diresmikan, Pak?',
        answer:
          'Kebun tua, peninggalan dua abad. Saya harus tahu apa yang ditanam orang zaman dulu, dan bagaimana riwayatnya.',
      },
      {
        question: 'Siapa saja yang akan hadir?',
        answer: 'Camat, ibu-ibu PKK, dan Pak Dul, yang datang ke semua acara yang ada kotaknya.',
      },
      { question: 'Pidatonya berapa lama?', answer: 'Lima menit. Dengan “yang terhormat”, empat puluh.' },
    ],
    thanks: 'Ada tanamannya, ada tahunnya. Saya bakal terdengar pintar.',
    note: 'Untuk pertama kali pidato saya ada isinya. Pak Dul sampai menunda membuka kotak.',
    miss: 'Yang diresmikan itu kebun tua. Saya perlu buku tentang tanaman di zaman dulu.',
  },
  vagueVoiceNote: {
    name: 'Mas Prasetyo',
    ask: 'Titipan adik saya. Seleranya saya tak tahu, kami jarang ketemu. Dia sudah menjelaskan lewat pesan suara, tapi sebelas menit, jadi belum saya buka.',
    questions: [
      { question: 'Adiknya orang seperti apa?', answer: 'Panjang. Bicaranya, maksud saya. Umurnya 34.' },
      {
        question: 'Kita putar bagian akhirnya, ya?',
        answer:
          '“…pokoknya tentang keluarga yang sama kacaunya dengan kita, Mas, yang bikin ngakak. Eh, ini kerekam tidak, sih?”',
      },
      {
        question: 'Kapan terakhir ketemu?',
        answer: 'Lebaran. Dia mulai cerita sesuatu, dan sampai saya pulang belum selesai.',
      },
    ],
    thanks: 'Orang serumah, dan konyol semua. Ini memang kami.',
    note: 'Balasannya pesan suara empat belas menit, isinya tertawa. Saya dengarkan sampai habis. Dua kali.',
    miss: 'Kata adik saya: tentang keluarga, yang lucu. Dan dia sudah dewasa.',
  },
  vagueDrawing: {
    name: 'Om Ridho',
    ask: 'Kado, buat orang penting. Dia tak mau bilang ingin apa, dan aku tak berani tanya ibunya. Dia cuma menyerahkan selembar gambar ini, terlipat delapan.',
    questions: [
      {
        question: 'Kapan kadonya diserahkan?',
        answer: 'Sabtu jam tiga. Undangannya bilang jangan telat, dan ada cap jempolnya.',
      },
      { question: 'Ibunya kenapa ditakuti?', answer: 'Dia kakakku. Tahun lalu aku memberi drum.' },
      {
        question: 'Kita buka lipatannya?',
        answer:
          'Krayon. Ini dia, umur empat, pakai topi koki. Ini donat, ini sate, ini donat lagi. Oh. Semuanya makanan.',
      },
    ],
    thanks: 'Seumur dia, dan isinya bisa bikin lapar. Sesuai gambar kerja.',
    note: 'Kado diterima, dibaca, lalu dijilat sedikit. Aku dapat gambar baru: aku, dengan kepala donat. Kata ibunya itu pangkat tertinggi.',
    miss: 'Keponakanku masih kecil dan pikirannya makan terus. Perlunya buku anak kecil tentang makanan.',
  },
  vagueAudition: {
    name: 'Ona Diaz',
    ask: 'Aku belum pernah mengalami apa yang dialami tokohku, jadi perlu bahan. Cepat, ya. Pentasnya sudah dekat, dan sutradaranya tak pernah mau menjelaskan.',
    questions: [
      {
        question: 'Sutradaranya bilang apa?',
        answer: 'Cuma, “Ulang.” Empat puluh kali. Sekali dia bilang, “Hm,” dan kami syukuran.',
      },
      {
        question: 'Kamu dapat peran apa?',
        answer:
          'Orang yang habis-habisan karena uang: utang, gadai, kerja mati-matian. Penonton harus menangis, jadi aku dulu.',
      },
      {
        question: 'Pentasnya kapan dan di mana?',
        answer: 'Bulan depan, di aula kecamatan, kalau tak dipakai bulu tangkis.',
      },
    ],
    thanks: 'Uang bisa sesedih ini? Aduh. Oke, simpan rasanya.',
    note: 'Di latihan aku cuma menghitung receh, tanpa dialog. Sutradara diam lama, lalu meminjamiku lima puluh ribu.',
    miss: 'Tokohku menderita karena uang. Aku perlu kisah soal uang yang bikin menangis.',
  },
  vagueName: {
    name: 'Ikbal, kelas 8',
    ask: 'Tugas sekolah, Kak. Mapelnya tak penting, panjangnya bebas. Topiknya diundi pakai gulungan kertas, dan punyaku bikin sekelas bilang, “Wuuu.”',
    questions: [
      { question: 'Dikumpulkan kapan?', answer: 'Besok. Diberikannya sebulan lalu, tapi tak usah dibahas.' },
      { question: 'Teman sebangkumu dapat apa?', answer: '“Tempe.” Dia tinggal pulang dan tanya ibunya.' },
      {
        question: 'Gulunganmu bunyinya apa?',
        answer:
          '“Kehidupan di laut Nusantara, sebelum abad ke-20.” Jadi harus laut, harus zaman dulu. Dan bukan buku TK.',
      },
    ],
    thanks: 'Laut, dan jadul. Selamat aku.',
    note: 'Niatnya cuma menyalin satu halaman. Tahu-tahu kubaca terus dan tugasnya telat. Bu Guru menyuruhku cerita di depan, lalu lupa marah.',
    miss: 'Topikku laut di zaman dulu. Bukunya harus ada dua-duanya.',
  },
  vagueExtraPlate: {
    name: 'Mama Aurel',
    ask: 'Saya bingung menjelaskannya. Di rumah tak ada masalah, semua sehat, makan lahap. Cuma, sudah sebulan saya disuruh menyiapkan satu piring lebih.',
    questions: [
      {
        question: 'Biasanya masak apa, Bu?',
        answer: 'Sayur bening, telur dadar. Yang di piring itu tak pernah habis, jadi buat suami.',
      },
      {
        question: 'Piring itu jatah siapa?',
        answer:
          'Teman anak saya. Anak saya empat tahun; temannya, katanya, hantu. Mereka minta dibacakan buku yang ada bangsanya si teman.',
      },
      { question: 'Ibu sendiri suka bacaan apa?', answer: 'Katalog panci. Tapi kali ini selera saya tak dihitung.' },
    ],
    thanks: 'Pas umurnya, dan ada wakil dari pihak sana. Adil.',
    note: 'Saya bacakan untuk dua pendengar. Kata Aurel, temannya suka, tapi ada yang kurang akurat. Saya tak bertanya yang mana.',
    miss: 'Perlunya buku untuk anak kecil, yang ada hantunya.',
  },
} satisfies Partial<Record<CantSayId, CantSayText>>;
