import type { ResidentId } from '../../../../sim/career/content/residents.ts';
import type { ResidentRequestText } from '../resident-requests.ts';

/** The last eight to move in. */
export const laterResidents = {
  wulan: {
    requests: [
      {
        ask: 'Aku mau membacakan Ibu selagi beliau membatik. Beliau cuma mau kisah dari abad-abad silam. Satu kain tiga bulan, jadi bukunya jangan habis duluan, nggih.',
        thanks: 'Zaman dulu sebanyak ini cukup sampai kainnya dilorod. Matur nuwun.',
        after:
          'Baru sebelas halaman, sebab Ibu terus menyela dengan zaman dulunya sendiri. Di belakang rumah rupanya pernah ada kebun nila, dan beliau yang merawatnya. Tiga puluh tahun aku tak pernah bertanya.',
      },
      {
        ask: 'Aku ingin menghidupkan lagi kebun nila Ibu, padahal kangkung pun layu di tanganku. Ada yang mengajari dari awal cara membuat sesuatu tumbuh? Apa saja, buat latihan.',
        thanks: 'Menanamnya dituntun setahap-setahap, nggih. Kalau disuruh menunggu, aku sudah mahir.',
        after:
          'Kuikuti bukunya sebisaku, dengan ember. Ibu menonton, tahan sepuluh menit, lalu ikut jongkok. Waktu mengambilkan caping beliau, aku menemukan sesuatu di atas lemari: sekardus cerita silat. Ibu!',
      },
      {
        ask: 'Ibuku yang halus itu ternyata doyan yang bikin jantung mau copot. Carikan tentang seorang ibu dan anaknya dalam keadaan genting, nggih. Mau kami baca berdua.',
        thanks: 'Duh, Gusti, bagaimana nasib ibu dan anak ini? Wajan malam harus kujauhkan dulu.',
        after:
          'Di bagian paling genting Ibu memekik, dan malamnya menetes ke kain. Seumur hidup baru sekali itu kulihat. Kami berpandangan. Lalu beliau bertanya, “Biasanya kamu jadikan bunga apa, Nduk?”',
      },
    ],
    gift: 'Buku ini turun-temurun di rumah kami. Di belakang ada satu halaman kosong, dan dulu kukira salah jilid. Bacalah pelan-pelan, nanti sampai juga ke situ.',
  },
  made: {
    requests: [
      {
        ask: 'Di pos ronda tak ada lagi lawan, dan otak saya menganggur. Adakah buku tentang kas atau harta yang tak cocok hitungannya? Saya ingin menemukan biangnya lebih dulu.',
        thanks: 'Harta tidak menguap sendiri; pasti ada yang bisa diusut. Pensil saya sudah runcing.',
        after:
          'Di halaman 30 saya sudah punya dugaan, tetapi saya periksa ulang semalaman sebelum berani membalik halaman. Kawan saya di Singaraja pernah menulis: “Kamu tak pernah salah, sebab tak pernah jalan.”',
      },
      {
        ask: 'Konon kuda dan gajah saya tak pernah keluar kandang. Baiklah. Beri saya kisah satwa sungguhan yang nyawanya di ujung tanduk. Saya ingin berlatih berdebar.',
        thanks: 'Hewan malang ini diancam dari segala petak. Saya sudah gelisah. Bagus sekali.',
        after:
          'Makhluk itu tak menghitung apa pun, dan ia maju terus. Sorenya saya mengorbankan kuda tanpa alasan yang sah. Kalah dalam 19 langkah, dari hansip. Belum pernah saya pulang sesegar itu.',
      },
      {
        ask: 'Saya sedang menimbang pergi ke Singaraja. Baru menimbang. Carikan bacaan tentang orang di jalan jauh, yang tamat sebelum saya sempat berubah pikiran. Satu jam, kira-kira.',
        thanks: 'Setipis ini, saya sudah di jalan sebelum sempat ragu. Langkahmu licik.',
        after:
          'Tamat dalam 41 menit. Pada menit ke-42 saya mendapati koper sudah turun dari lemari. Tanggalnya belum saya tetapkan, tetapi aturannya jelas: buah yang sudah disentuh harus dijalankan.',
      },
    ],
    gift: 'Saya membacanya tiap tutup buku, 31 tahun berturut-turut. Saya bukukan sebagai hibah. Kalau ada koin jatuh dari halaman 48, jangan dilaporkan.',
  },
  rina: {
    requests: [
      {
        ask: 'Tiap hari 40 kilo, dan ujungnya kantor pos lagi! Aku mau ikut orang yang pergi terus, dari tempat ke tempat. Yang beratnya kena tarif paket, biar tak cepat sampai.',
        thanks: 'Rutenya tak habis-habis! Ini sih sekilo lebih. Masuk keranjang depan.',
        after:
          'Kubaca tiap berhenti minum. Sudah jauh sekali, dan masih tebal sisanya! Anehnya, tiap mereka singgah, aku malah ingin ikut masuk ke rumah-rumah orang. Aku kan biasanya cuma sampai pagar.',
      },
      {
        ask: 'Dari pagar aku sering dengar orang serumah ribut, lalu ketawa bareng. Ibu, bapak, nenek, semuanya. Mereka ngapain, sih? Ada buku yang bikin aku ikut ngakak?',
        thanks: 'Serumah konyol semua? Hahaha, permisi, aku numpang masuk!',
        after:
          'Aku ngakak sampai sepeda roboh. Jadi begitu, ya: saling bikin repot, lalu besok diulang. Lho, di panti kami juga begitu, cuma sandalnya lebih banyak. Berarti itu keluarga juga, dong?',
      },
      {
        ask: 'Di panti ada anak baru, Ipah, empat tahun. Tiap malam dia melek menghadap pintu. Aku mau mengiriminya buku yang lembut, yang bikin napasnya pelan dan matanya berat.',
        thanks: 'Umur empat pasti merem dibacakan ini. Kilat khusus! Kurirnya kebetulan aku.',
        after:
          'Namanya kutulis besar-besar, lalu kuteriakkan dari pagar: “Paket untuk Ipah!” Tanda tangannya gambar matahari. Kata pengasuh, ia tidur sebelum bukunya ditutup, membelakangi pintu.',
      },
    ],
    gift: 'Sudah sembilan kali kubaca, dan dulu tiap tamat aku ingin ikut mencari. Sekarang kuteruskan ke nomor tujuh, pintu hijau. Yang ini alamatnya kukenal.',
  },
  obet: {
    requests: [
      {
        ask: 'Sa pu adik di Biak protes, katanya cerita sa bikin mengantuk. Masih bocah, tapi minta yang bikin dia menjerit dan pegang telepon kuat-kuat. Ada, kah?',
        thanks: 'Untuk anak kecil, tapi gawat betul! Adoh, sa sendiri su deg-degan.',
        after:
          'Pas paling gawat, dia menjerit sampai Mama rebut telepon. Lalu satu rumah ikut dengar. Di belakang mereka ada bunyi ombak. Bukunya berhasil, Kawan. Sa saja yang tra bisa tidur.',
      },
      {
        ask: 'Sa rindu rumah, e. Mau baca tentang mama dan anak-anaknya yang hidup di tepi air asin, dengan perahu dekat pintu. Jangan yang bikin menangis, sa su dekat sekali.',
        thanks: 'Ini mama dengan dia pu laut! Cium, Kawan, kertasnya macam bau garam.',
        after:
          'Sa baca dengan kaki di dalam ember. Mama di buku itu kenal laut persis macam sa pu mama. Habis itu sa pergi tanya harga tiket kapal. Lalu sa duduk sedikit lama. Lalu sa cari kaleng kosong.',
      },
      {
        ask: 'Sa mau menabung buat tiket, tapi selama ini main ukulele dibayar pisang. Ada buku tentang orang yang cari nafkah dari lagu? Untung atau buntung, sa mau tahu.',
        thanks: 'Lagu dengan uang boleh tinggal satu buku, kah? Sa baru tahu. Sa ambil!',
        after:
          'Dari buku itu sa mengerti: lagu juga ada ongkosnya. Di hajatan kemarin sa sebut harga, sambil gemetar. Dorang bayar! Tambah pisang lagi. Kaleng su bunyi kalau digoyang, jadi sa pakai untuk perkusi.',
      },
    ],
    gift: 'Mama selipkan ini di tas waktu sa berangkat. Semua lagunya su ada di sa pu dada. Ko simpan, e, supaya anak-anak gunung juga pernah diayun ombak.',
  },
  aminah: {
    requests: [
      {
        ask: 'Dulu Ana yang memilihkan bacaan Nenek. Sekarang coba kamu. Harus ada kebun atau ladangnya, dan ada perkara yang bisa Nenek tebak pelakunya. Jangan gemetar.',
        thanks: 'Hm. Di antara tanaman ini memang ada yang tak beres. Ana dulu perlu dua kali coba.',
        after:
          'Kacamata baca Nenek ketemu di stoples temulawak. Rupanya sudah selama itu. Semua tokohnya Nenek curigai, kecuali tanamannya. Kamu lulus. Jamunya Nenek titip di kasir, habiskan.',
      },
      {
        ask: 'Tiap Kamis malam, Nenek dan Ana membaca yang ada setannya sampai tak berani ke sumur. Nenek mau merinding begitu lagi. Jangan dikasihani, jantung Nenek kuat.',
        thanks: 'Hih, setannya belum keluar, tengkuk sudah dingin. Air Nenek timba siang-siang saja.',
        after:
          'Tengah malam jendela berderit, dan Nenek berseru, “Ana, kalau itu kamu, masuk! Kalau bukan, pergi!” Sesudah itu sepi, dan hangat. Nenek teruskan membaca, agak dikeraskan sedikit.',
      },
      {
        ask: 'Cicit Nenek yang lima tahun mengira dunia dimulai waktu ia lahir. Carikan buku seumurannya tentang zaman lampau, jauh sebelum televisi. Biar tahu kami pernah ada.',
        thanks: 'Zaman dulu, dengan bahasa bocah. Paling-paling ia bertanya Nenek yang mana.',
        after:
          'Ia bertanya apakah Nenek punya teman di zaman itu. Punya, satu. Nenek bercerita tentang Ana sampai magrib. Bukunya ia bawa pulang, janji dikembalikan besok. Nenek sudah mulai pura-pura lupa.',
      },
    ],
    gift: 'Nenek pinjam ini dari Ana waktu cucu pertama lahir. Ia pura-pura lupa, Nenek juga. Nah, sekarang Nenek kembalikan. Dendanya Nenek bayar pakai beras kencur.',
  },
  daeng: {
    requests: [
      {
        ask: 'Saya susah tidur di lantai yang tak bergoyang. Carikan tentang pelaut zaman moyang saya, waktu semua masih pakai layar. Jangan yang bikin berdebar; itu sudah cukup.',
        thanks: 'Begini orang dulu melaut, tanpa perlu berteriak. Muatan saya terima.',
        after:
          'Semalam saya tidur seperti di buritan. Orang-orang dulu itu berlayar sejauh apa pun, selalu ada urusan menunggu di darat. Saya jadi memikirkan awak saya. Sudah saya surati, kesembilannya.',
      },
      {
        ask: 'Bekas juru mudi saya membalas: gajinya selalu bocor. Carikan yang mengajari langkah-langkah mengatur duit. Jangan ada air asinnya, ia sudah bersumpah di darat.',
        thanks: 'Dengan petunjuk ini dompetnya bisa didempul. Kering pula, dari haluan ke buritan.',
        after:
          'Saya bacakan pokok-pokoknya lewat telepon, dan tiap langkah ia jawab, “Siap!” Lalu ia bilang, “Kami semua sudah sampai, Daeng. Daeng sendiri kapan turun dari kapal?” Lancang. Saya tak bisa menjawab.',
      },
      {
        ask: 'Di belakang rumah saya ada tanah. Kata orang, itu bisa ditumbuhi. Saya ingin bacaan tentang yang berakar dan berdaun, yang membuat dada lapang dan napas pelan.',
        thanks: 'Rupanya tanaman bisa seteduh teluk. Mengapa tak ada yang melapor kepada saya?',
        after:
          'Saya membaca sampai lupa memeriksa arah angin. Paginya saya menanam pohon bitti, kayu untuk pinisi. Perlu empat puluh tahun. Sudah saya kabari awak: nakhoda baik-baik saja, sedang menyiram kapal.',
      },
    ],
    gift: 'Ini ikut berenang bersama saya, diikat di kepala. Nakhodanya lebih berani daripada saya, tetapi awak saya lebih bagus. Mohon diberi tempat yang kering.',
  },
  tiur: {
    requests: [
      {
        ask: 'Aku ingin melihat orang mengumpulkan bukti sampai kasusnya terpecahkan. Enam ratus halaman ke atas; aku biasa dengan endapan. Tanpa arwah. Arwah tak bisa diuji.',
        thanks: 'Penyelidikan setebal ini perlu dibor. Saksinya pun hidup semua. Sangat memadai.',
        after:
          'Laporan sementara: 140 halaman, 52 catatan pinggir. Penyelidiknya belum tahu jawabannya dan tetap bertanya ke sana kemari, tanpa takut ditertawakan. Bagian itu kuanggap fiksi. Tapi kubaca dua kali.',
      },
      {
        ask: 'Aku kurang akur dengan bunyi tawa, dan mau membiasakan diri. Mulai dari menertawakan yang berbulu atau bersisik, sebab mereka tak tersinggung. Ada sampelnya?',
        thanks: 'Fauna, bertingkah konyol. Sudut mulutku bergeser dua milimeter.',
        after:
          'Semalam terjadi getaran, berpusat di perut, selama 40 detik. Ada susulan. Temuan: orang bisa menertawakan sesuatu sambil menyayanginya. Anak tetangga sampai datang menanyakan bunyi apa itu.',
      },
      {
        ask: 'Anak tetangga itu, lima tahun, kini tiap sore minta diajari sesuatu. Penjelasanku pakai catatan kaki. Aku perlu buku seumurannya, dengan langkah yang bisa kami ikuti.',
        thanks: 'Metodenya bisa diulang oleh anak lima tahun. Tak banyak jurnal yang sanggup begitu.',
        after:
          'Semua langkah berhasil. Sesudahnya ia mengajukan teori bahwa batu itu telur gunung. Aku tidak tertawa. Kutanya apa buktinya, dan kupinjami kaca pembesar. Begitu seharusnya penguji bekerja.',
      },
    ],
    gift: 'Geolog di buku ini benar sendirian selama 680 halaman. Dulu ia satu-satunya temanku. Sekarang jumlah sampelku bertambah, jadi ia boleh tinggal di sini.',
  },
  arif: {
    requests: [
      {
        ask: 'Pagar sudah tak bisa dicat lagi. Saya perlu keterampilan baru untuk menunda pekerjaan. Apa saja, asal diajarkan bertahap, dengan suara yang menurunkan tekanan darah.',
        thanks: 'Diajari selembut ini, saya bisa tertunda sampai tahun depan. Terima kasih.',
        after:
          'Belum satu langkah pun saya praktikkan. Saya malah terpikat pada kalimatnya: penulisnya memperhatikan satu hal sampai selesai, lalu mengatakannya. Ternyata boleh begitu. Saya ke warung untuk merenung.',
      },
      {
        ask: 'Tiap hari saya duduk di warung, dan saya yakin tak ada cerita di sana. Buktikan saya salah. Adakah buku yang membuat urusan masak dan hidangan jadi gawat darurat?',
        thanks: 'Urusan makan bisa segenting ini? Saya benci mengakuinya, tapi saya ingin tahu akhirnya.',
        after:
          'Saya salah. Sesudah buku itu, saya melihat ibu warung membalik enam tempe sambil melirik jam dan tabung gas. Tegang sekali. Saya mencatat di bon sampai kopi dingin, dan lupa menghapusnya.',
      },
      {
        ask: 'Saya selalu membaca sambil iri. Sekali ini saya ingin kalah saja. Beri saya yang halamannya sedikit sekali, tetapi sanggup membuat lelaki dewasa tersedu di warung.',
        thanks: 'Setipis ini, dan sepedih ini? Kurang ajar. Saya beli.',
        after:
          'Saya kalah telak, di depan umum, dan rasanya lega. Lalu saya menyurati penulisnya. Entah ke mana, entah orangnya masih ada. Isinya satu kata, yang dulu pernah dikirimkan kepada saya: “Teruskan.”',
      },
    ],
    gift: 'Ini buku yang saya bilang jangan dibaca. Eksemplar ibu saya; beliau masih punya tujuh. Kalau ada yang cocok, berikanlah. Saya percaya pilihanmu.',
  },
} satisfies Partial<Record<ResidentId, ResidentRequestText>>;
