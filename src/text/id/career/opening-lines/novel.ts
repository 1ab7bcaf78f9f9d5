import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const novelOpeningLines: Record<TitleIdOn<'novel'>, string> = {
  nightTrain:
    'Kereta meninggalkan Pasar Senen pukul sembilan lewat lima. Di pangkuan Asih ada kemeja putih yang ia jahit untuk akad mereka. Ia tahu sudah tak ada gunanya, tapi kancingnya kurang satu.',
  lighthouse:
    'Ada seratus sembilan puluh anak tangga ke bilik lampu, dan sejak mati aku tak pernah lagi terengah. Susahnya cuma satu. Malam ini apinya padam, dan jariku menembus korek.',
  sonInLaw:
    '“Ini tidak pedas,” kata calon ibu mertuaku. “Ini untuk bayi.” Sembilan etek mengangguk. Sebagai orang Solo, aku tersenyum, bilang nggih, dan kehilangan pendengaran sebelah kiri.',
  marege:
    'Kami bertolak bersama angin barat: tiga puluh lelaki, dua ratus karung beras, dan kuali-kuali untuk teripang. Aku yang termuda. Ibu membekaliku sarung yang kepanjangan, untuk dipakai pulang.',
  pocongRent:
    '“Innalillahi,” kata Ibu Kos, tulus. Lalu ia membuka buku catatannya. “Tapi kamu meninggal tanggal dua, Jang. Itu sudah masuk bulan baru.”',
  tableSeven:
    'Pukul 19.02, tamu meja tujuh memuji supnya. Pukul 19.04, wajahnya ada di dalam sup itu. Aku mengunci pintu dapur dan menghitung: delapan hidangan sudah keluar, dan semuanya lewat tanganku.',
  lastKeroncong:
    '“Jangan berhenti dulu, Jeng, aku cuma sebentar,” bisiknya, lalu menaruh cuk di kursi dan ikut lari ke Jembatan Merah. Lagunya baru sampai bait kedua. Maka kuulang dari awal.',
  mothersGarden:
    'Sawo itu belum matang, kata Ibu, barangkali pekan depan. Maka kami bertiga menggelar tikar di bawahnya. Kak Nur mengambil teh. Seekor semut mulai menyeberangi kakiku, dan kubiarkan sampai tiba.',
  deepLove:
    'BLARRR! Lorong itu runtuh, seruntuh hati Marni di jilid satu! “Braaam!” jeritnya. Di balik seribu ton batu, Bram yang berdada bidang berlutut. Sebagian karena cinta, sebagian karena atapnya.',
  sevenCloths:
    'Sebelum menyentuh kain, canting ditiup dahulu. Itu saja yang diajarkan ibunya pada tahun pertama. Di luar, pedati garam lewat menuju pelabuhan Lasem, dan malam di wajan kecil pelan-pelan mencair.',
  rainShelter:
    'Emper itu cukup untuk satu setengah orang. Ia bergeser sedikit, aku bergeser sedikit, dan masing-masing merelakan sebelah bahu. Di dalam tasku ada payung. Biarlah ia di sana dulu.',
  starAlmanac:
    '3 Juli. Cerah, Dik. Bintang Waluku terbit menjelang subuh, di atas jemuran. Bulan tinggal seiris. Aku masih berdiri agak ke kiri, supaya tak menghalangimu.',
  unknownAddress:
    'Kartu pos pertama bercap Ende dan berisi satu kalimat: “Lutut kirimu masih ada bekasnya?” Nona mengangkat ujung rok. Lalu ia ke dapur, hendak bertanya, dan melihat Mama menjatuhkan piring.',
  riceLetters:
    'Kepada Nimas di seberang pematang, lewat tangan carik desa. Benih darimu sudah bertunas. Kutengok pagi dan petang, padahal sekali pun cukup. Air dari sawahku kualirkan ke sawahmu.',
  scarecrow:
    'Senin sore Karmin menghitung dari gubuk, dan menyalahkan matanya. Selasa ia menghitung lagi. Rabu ia memberanikan diri mendekati yang paling ujung. Bajunya baju Karmin, dan masih hangat.',
  duckMarch:
    '“Brebes masih jauh, Pak?” “Naik apa?” Tarjo menoleh ke belakang. Tiga ratus bebek ikut menoleh ke belakang. “Ya kiye,” katanya. “Rombongan.”',
  oldDog:
    'Pukul lima Si Belang bangun, meregangkan kakinya yang kaku, dan minta dibukakan pagar. Kami saling pandang. Tenda duka belum dibongkar. Akhirnya Mamak yang berdiri.',
  tigerTrail:
    'Tiga tapak dalam, satu diseret. Kawat jerat itu masih ia bawa. Aku berjongkok mengukurnya, dan melihat yang lebih buruk: di atas jejak Datuk ada bekas sepatu bot, dan air baru mulai mengisinya.',
  nutmeg:
    'Saksi pertama, tukang kunci, bersumpah gembok itu tak tersentuh. Saksi kedua, istrinya, bersumpah hal yang sama, sebelum saya tanya. Saya meraut pena. Dicatat di Neira, 4 Maret 1770.',
  dangdutBus:
    '“Selamat menempuh hidup baru!” seru Neng Elis, dan kendang pun masuk. Anak yang baru disunat itu menatap kami. Di parkiran, Kang Maman melipat peta sambil tersenyum.',
  nightGamelan:
    'Gending itu selalu berhenti satu pukulan sebelum selesai, tepat di tempat gong. Tiga malam aku mendengarkannya dari balik selimut. Pagi ini tabuhnya tergeletak di bantalku.',
  grannyGhost:
    'Pendeta baru sampai pada “beristirahat dengan tenang” ketika tutup belanga terangkat sendiri. “Sapa yang bekeng ini woku?” kata Oma. “Kita baru mati sadiki, kemangi so lupa!”',
  emptyBoat:
    'Perahu itu pulang sendiri bersama air pasang, dayungnya tersusun rapi. Ema memeriksa bekal yang ia bungkus subuh tadi. Jagung titinya baru dimakan separuh; Ayah selalu menyisakan untuk kami.',
  ferryCase:
    'Selepas Namlea, kasur di sebelahku kosong, dan sandalnya masih di situ. Kulaporkan kepada mualim. Ia menelusuri manifes, lalu bertanya, terlalu ramah, apakah aku bepergian sendirian.',
  sandalCase:
    '“Tenang, Te, pelakunye udah ketauan,” kata Hansip Somad. “Kakinye satu.” Pak RT mengingatkan bahwa sudah tujuh sandal yang hilang. Somad pucat. “Kakinye tujuh.”',
  porridge:
    'Beras masuk kuali pukul tiga, dan sesudah itu tinggal diaduk. Pukul lima kurang sedikit, kelenteng membuka pintu, sepeda itu berbunyi di tikungan, dan A Lin memilih telur yang paling bagus.',
  lastRendang:
    'Alamatnya tulisan Amak, besar-besar, takut tukang pos keliru. Di tutup rantang ada pesan: “Tahan sebulan. Jangan dihemat, nanti Amak buatkan lagi.” Bus mulai bergerak.',
  sugarDynasty:
    'Kakek buyut kami mewariskan lima pabrik, dua bank, dan empat puluh dua anak, dan hanya pabriknya yang akur. Tetapi baiklah kita mulai dari karung itu, yang sebenarnya milik iparnya.',
  courier:
    '“Buka selendang,” kata serdadu itu. Kubuka. Ia mengitariku sekali, pelan, dan berhenti di belakang tengkukku. Sanggul ini Bang Daud yang menyematnya, dengan tangan gemetar. Baru pos pertama.',
  riverSlow:
    'Kapal berangkat pukul tujuh, atau sesudah semua orang naik. Airnya cokelat. Menjelang siang ada kelokan, yang sudah kami nantikan sejak pagi, dan di baliknya, lebar dan hening, sungai lagi.',
  frangipani:
    'Sudah kucoba gagang pintu, cangkirnya, rambutnya. Semua lolos. Lalu pada hari kedua belas aku bersandar di kamboja yang ia tanam, dan sekuntum jatuh ke pangkuannya. Ia mendongak.',
  catWitness:
    'Jeritan Bu Camat terdengar pukul sembilan pagi. Aku langsung bertindak: membuka sebelah mata. Pukul empat sore, setelah mempertimbangkan segala sesuatunya, kubuka yang sebelah lagi.',
  sasando:
    '“Yang ini masih tidur,” kata Ba’i, dan memetiknya lagi. “Putar sedikit. Sedikit lagi. Dengar?” Aku belum dengar. Tak apa, katanya, matahari masih setinggi lontar, dan senarnya cuma tiga puluh dua.',
  twoCanoes:
    '“Wa Eni, sebenarnya aku…” Ombak turun, sinyal hilang. Ombak naik. “…sejak lama.” “Ulangi, La Udi!” teriak nelayan dari perahu sebelah. “Bagian tengahnya kami tidak dapat!”',
  hotelHindia:
    'Bel kamar 13 berbunyi tengah malam, padahal kamar itu disegel polisi. Saya naik, sebab begitulah aturannya. “Portir,” kata mendiang Nyonya Van Dalen, “siapa yang meminjam kunci saya Selasa lalu?”',
  krakatau:
    'Ikan-ikan menggelepar di tempat yang tadi laut, dan seisi kampung berlari turun membawa bakul. Nyi Sarah tidak. Neneknya pernah bercerita. Ia menjatuhkan cucian dan mulai meneriakkan lima nama.',
};
