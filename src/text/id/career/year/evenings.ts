import type { AudienceId, GuestId } from '../../../../sim/career/content/reading-evenings.ts';

interface GuestWords {
  readonly name: string;
  /** Shows their kind of evening, and the trait that they love. */
  readonly about: string;
  readonly opens: string;
  /** Said of any title with that trait. */
  readonly delighted: string;
}

interface AudienceWords {
  readonly name: string;
  /** Their own note: the kind of evening, two wishes, what to avoid, and the taste of the snack. */
  readonly notice: string;
  /** It never says which part went wrong. */
  readonly afterwards: readonly [poor: string, good: string, wonderful: string];
}

export const guestText: Readonly<Record<GuestId, GuestWords>> = {
  mbahJum: {
    name: 'Mbah Jum',
    about: 'Pendongeng tiga generasi. Paling suka cerita hantu, sebab sebagian tokohnya ia kenal.',
    opens: 'Merapat, Cu. Suara Mbah tinggal sedikit, jangan sampai tumpah di jalan.',
    delighted: 'Lho, ada lelembutnya! Tahu saja kamu. Sebentar, Mbah panggil rombongan Mbah. Yang masih hidup, kok.',
  },
  kakDodo: {
    name: 'Kak Dodo',
    about: 'Mendongeng bersama Kiki, boneka kaus kaki. Beri mereka cerita hewan: Kiki bisa jadi apa saja.',
    opens: 'Selamat malam! Ini Kiki. Mohon jangan tanyakan pasangannya, dia masih trauma dengan mesin cuci.',
    delighted: 'Ada binatangnya! Kiki, ini peran yang kamu tunggu. Penggemarmu harus tahu toko ini.',
  },
  buHesti: {
    name: 'Bu Hesti',
    about: 'Pensiunan hakim yang memimpin diskusi buku dengan palu. Lemah terhadap kasus dan teka-teki.',
    opens: 'Diskusi saya buka, dan terbuka untuk umum. Yang belum membaca harap mengaku sekarang. Itu meringankan.',
    delighted:
      'Nah, ada perkara yang harus dipecahkan. Saya sita buku ini, dan rekan-rekan saya akan dipanggil kemari.',
  },
  omYopi: {
    name: 'Om Yopi',
    about: 'Arsiparis sepuh dari Ambon. Pandai memandu obrolan buku, apalagi kalau soal tempo dulu.',
    opens:
      'Slamat malam, basudara. Mari katong bahas pelan-pelan. Beta cuma mau tambah satu catatan kaki, barang sejam.',
    delighted: 'Sio, cerita tempo dulu! Ini beta pung kampung halaman. Tamang-tamang arsip musti datang lia.',
  },
  nilam: {
    name: 'Nilam',
    about: 'Novelis muda yang senang bertemu pembaca. Semua tulisannya berakhir jadi kisah cinta, termasuk bon.',
    opens: 'Assalamualaikum. Maaf, jilbabku kena tinta. Sebelum ada yang tanya: bukan, tokohnya bukan mantanku.',
    delighted: 'Ada yang jatuh cinta di buku ini! Aduh, kenapa bukan aku yang menulis? Pembacaku harus kukabari.',
  },
  pakUmbu: {
    name: 'Pak Umbu',
    about: 'Penulis kenamaan dari Sumba. Jarang bisa ditemui, kecuali dipancing dengan kisah perjalanan.',
    opens: 'Maaf terlambat. Saya sudah sampai tadi siang, tapi ada jalan kecil yang belum saya tahu ujungnya.',
    delighted: 'Buku ini bau jalan jauh. Kaki saya langsung gatal. Tokomu saya masukkan ke tulisan berikutnya, e.',
  },
};

export const audienceText: Readonly<Record<AudienceId, AudienceWords>> = {
  firstGraders: {
    name: 'Murid kelas satu',
    notice:
      'Kami belum lancar membaca, jadi mau didongengi. Yang buat anak kecil, atau yang ada binatangnya. Jangan yang bikin deg-degan, nanti ada yang ngompol. Kuenya yang manis. (Didiktekan kepada Bu Guru, serentak.)',
    afterwards: [
      'Mereka pulang membahas cicak di plafonmu. Cicaknya bagus, kata mereka.',
      'Mereka mencium tanganmu satu per satu. Ada yang antre dua kali.',
      'Mereka digendong pulang dalam keadaan tidur, dan ada yang mengigau, “Terus?”',
    ],
  },
  flagBearers: {
    name: 'Pasukan pengibar bendera',
    notice:
      'Lapor! Seharian kami cuma boleh bilang “siap”, jadi malam ini ingin berdiskusi buku. Pokok bahasan: zaman dulu, atau laut yang katanya dijelajahi nenek moyang. Pantangan: nihil. Konsumsi: yang gurih. Laporan selesai!',
    afterwards: [
      'Ditanya apakah senang, mereka menjawab, “Siap,” lalu balik kanan.',
      'Mereka pulang berbaris sambil mengobrol, dan komandannya membiarkan.',
      'Saking serunya berdebat di jalan, untuk pertama kalinya langkah mereka tak ada yang sama.',
    ],
  },
  stayAtHomes: {
    name: 'Yang tak ikut berlibur',
    notice:
      'Teman-teman ke Bali, kami ke warung. Tolong dongengi kami: bawa pergi jauh, atau bikin ketawa. Jangan yang sedih, itu sudah punya. Kalau ada jajan manis, kami anggap oleh-oleh.',
    afterwards: [
      'Karangan “Liburanku” mereka masih berisi satu kalimat.',
      'Mereka pulang lewat jalan memutar, biar terasa habis dari jauh.',
      'Mereka menulis kartu pos untuk teman-teman di Bali: “Sayang kalian tak di sini.”',
    ],
  },
  wallMagazine: {
    name: 'Redaksi mading SMA',
    notice:
      'Kami ingin mewawancarai penulis sungguhan. Bukunya soal cinta (untuk riset) atau yang tipis (tenggat kami mepet). Mohon bukan buku anak kecil; kami sudah hampir punya KTP. Redaksi bekerja paling baik dengan camilan gurih.',
    afterwards: [
      'Liputannya dimuat di pojok bawah, sebagian tertutup jadwal piket.',
      'Acaramu jadi berita utama, dengan pinggiran kertas krep.',
      'Mereka menerbitkan edisi khusus, dan harus meminjam dinding kantin.',
    ],
  },
  nightWatch: {
    name: 'Regu ronda',
    notice:
      'Pos kami bocor, cerita kami habis. Kami mau duduk saja dan didongengi: soal hantu, atau kasus yang pelakunya harus ditebak. Jangan bacaan bocah, kami berkumis. Suguhannya yang menghangatkan badan, jahe atau cabai.',
    afterwards: [
      'Mereka pamit lebih awal untuk berkeliling. Belum pernah mereka serajin itu.',
      'Mereka kembali ke pos dengan bahan obrolan yang cukup sampai subuh.',
      'Tak ada yang mau beranjak. Malam itu tokomu bangunan paling aman di lembah.',
    ],
  },
  marketWomen: {
    name: 'Ibu-ibu pasar',
    notice:
      'Habis tutup buku, kami mau membahas buku. Jangan diceramahi, kami yang bicara. Soal uang boleh, yang mengajari caranya juga boleh. Jangan tebal-tebal, jam tiga kami kulakan. Kuenya yang gurih, dan kami tahu harga kelapa.',
    afterwards: [
      'Mereka bilang mau lihat-lihat dulu, nanti balik lagi. Kamu tahu artinya.',
      '“Boleh, lah,” kata ketuanya. Di pasar, itu pujian yang mahal.',
      'Mereka menawar jam tutupmu sampai dapat, lalu meninggalkan sekantong bawang sebagai imbuh.',
    ],
  },
  mosqueYouth: {
    name: 'Remaja masjid',
    notice:
      'Seusai tarawih kami ingin duduk melingkar, bertukar pendapat soal buku. Yang menenangkan hati, atau tentang keluarga. Jangan ada hantu: katanya sedang dibelenggu, dan kami pulang lewat kuburan. Yang manis-manis masih muat.',
    afterwards: [
      'Mereka tetap melipat tikar dan berterima kasih. Bulan ini memang bulan latihan sabar.',
      'Obrolan berlanjut di serambi masjid, sampai marbut mematikan kipas.',
      'Tahu-tahu sudah hampir sahur. Mereka berlari pulang, berebut membantu ibu di dapur.',
    ],
  },
  homecomers: {
    name: 'Para pemudik',
    notice:
      'Di kota kami tak pernah sempat bertemu penulis; siapa tahu di kampung bisa. Bukunya tentang keluarga, atau perjalanan jauh. Jangan yang tegang, sudah kenyang di jalur mudik. Kami lupa lembah sedingin ini, jadi suguhannya yang bikin hangat.',
    afterwards: [
      'Mereka bilang lumayan, setidaknya di sini tak ada yang bertanya kapan kawin.',
      'Di tengah acara logat kota mereka luntur, dan sampai rumah belum kembali.',
      'Di pintu, ada yang bertanya pelan berapa harga kontrakan di lembah sekarang.',
    ],
  },
  newTeachers: {
    name: 'Guru-guru baru',
    notice:
      'Kami rindu diskusi yang pesertanya mau menjawab. Mari membahas buku panduan, apa saja, kami butuh semua; atau yang lucu. Jangan tebal, koreksian sudah setinggi lutut. Suara kami habis, jadi mohon suguhan yang hangat di tenggorokan.',
    afterwards: [
      'Di buku tamu mereka menulis, dengan tinta merah, “Sudah berusaha. Tingkatkan.”',
      'Mereka pulang berjanji saling meminjamkan buku, dan spidol yang masih ada isinya.',
      'Punggung tanganmu dicap bintang. Yang tadinya mau mengundurkan diri menyobek suratnya.',
    ],
  },
  grandparents: {
    name: 'Kakek-nenek',
    notice:
      'Seumur hidup kami mendongeng; sekarang giliran kami didongengi. Tentang tempo dulu, atau yang ada lagu-lagunya. Jangan yang menegangkan, pesan dokter. Kuenya yang manis. Soal itu dokter tak usah diberi tahu.',
    afterwards: [
      'Mereka menepuk pipimu dan bilang tak apa-apa, zaman Jepang lebih susah.',
      'Mereka pulang bergandengan, dan bukan cuma karena jalannya gelap.',
      'Ada tongkat tertinggal di tokomu. Pemiliknya baru sadar setelah sampai rumah.',
    ],
  },
  scouts: {
    name: 'Regu pramuka',
    notice:
      'Salam Pramuka! Api unggun dilarang selama kemarau, tapi jatah dongengnya kami tagih. Tentang hewan, atau yang gawat sampai menahan napas. Tanpa cinta-cintaan, hih. Ransumnya yang gurih; mi kami habis dimakan mentah.',
    afterwards: [
      'Mereka bertepuk pramuka, karena wajib, lalu menghilang tanpa jejak.',
      'Mereka berbaris ke tenda dengan yel-yel baru. Nama tokomu ada di dalamnya, agak dipaksakan.',
      'Dari bukit perkemahan, senter berkedip dalam Morse sampai larut: L, A, G, I.',
    ],
  },
  secretWriters: {
    name: 'Penulis diam-diam',
    notice:
      'Teman kami (bukan kami) punya naskah di laci, dan ingin bertemu pengarang betulan. Ia suka buku yang tebal sekali, atau yang bikin menangis. Jangan panduan, ia sudah kenyang dinasihati. Ia gampang gemetar, jadi sediakan yang menghangatkan.',
    afterwards: [
      'Mereka pulang sendiri-sendiri, dan map di balik jaket tak jadi dikeluarkan.',
      'Malam itu beberapa jendela menyala lebih lama daripada biasanya.',
      'Seorang berdiri, membacakan halaman pertamanya, dan berkata, “Teman saya itu saya.”',
    ],
  },
  ojekDrivers: {
    name: 'Pangkalan ojek',
    notice:
      'Hujan, sepi penumpang, dan debat bola sudah buntu. Kami mau ganti mendebatkan buku. Yang tipis, biar tamat sebelum ada panggilan, atau yang kocak. Jangan buku anak TK, itu penumpang kami. Badan kuyup, minta yang pedas atau berjahe.',
    afterwards: [
      'Helm mereka tak pernah dilepas. “Namanya juga nyasar,” hibur yang paling tua.',
      'Di pangkalan kini ada buku, digantung dalam kresek di sebelah papan catur.',
      'Ada calon penumpang memanggil, dan mereka menyuruhnya duduk dulu, ikut berpendapat.',
    ],
  },
  choir: {
    name: 'Paduan suara gereja',
    notice:
      'Tugas Natal hampir membuat kami saling diam. Sebagai hiburan, kami ingin berjumpa seorang penulis. Bukunya tentang musik, atau asmara (usul tenor, sambil melirik alto). Jangan yang sedih, nanti sengau. Kuenya manis, ya.',
    afterwards: [
      'Terima kasih mereka sopan dan kompak, tapi turun setengah nada.',
      'Mereka bersenandung sepanjang jalan, dan si tenor boleh membawakan map si alto.',
      'Mereka pamit dalam empat suara di depan toko. Jendela tetangga terbuka satu per satu.',
    ],
  },
  cooks: {
    name: 'Juru masak buka bersama',
    notice:
      'Tiap sore kami memasak untuk semasjid tanpa berani mencicipi. Sehabis tarawih kami ingin kenalan dengan orang yang memasak buku: penulisnya. Soal makanan, atau kebun. Jangan yang tegang, cukup gas habis menjelang magrib. Suguhi yang manis.',
    afterwards: [
      '“Ada yang kurang,” kata mereka di jalan, lalu berselisih tentang apa.',
      'Mereka pulang berseri-seri. Baru kali ini ada acara yang piringnya bukan urusan mereka.',
      'Waktu sahur, ada rantang empat susun di depan pintumu. Tanpa nama, masih panas.',
    ],
  },
  cousins: {
    name: 'Para sepupu',
    notice:
      'Kami tidur berjejer di ruang tamu Nenek dan tak ada yang bisa merem. Dongengi kami! Yang ada teka-tekinya, atau yang bikin ngakak. Jangan soal uang, isi amplop kami beda-beda dan itu masih peka. Sudah enek nastar, mau yang gurih.',
    afterwards: [
      'Mereka pulang sambil saling tuduh ini ide siapa. Seperti biasa, yang bungsu dinyatakan bersalah.',
      'Di ruang tamu Nenek, bisik-bisik baru berhenti setelah dehaman ketiga.',
      'Sepupu yang tadinya lupa nama satu sama lain kini menangis karena harus pulang ke kota yang berbeda.',
    ],
  },
};
