import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const novelTitles: Record<TitleIdOn<'novel'>, Record<'name' | 'author' | 'blurb', string>> = {
  nightTrain: {
    name: 'Kereta Malam ke Kutoarjo',
    author: 'Ratih Kusumaning',
    blurb:
      'Dari stasiun ke stasiun, Asih menyusul kekasih yang tak sempat menunggunya. Tujuh ratus halaman; air matamu habis sebelum Cirebon.',
  },
  lighthouse: {
    name: 'Penunggu Mercusuar',
    author: 'Zulkarnain Muntok',
    blurb:
      'Selat Bangka, 1883. Penjaga suar sudah mati, tapi arwahnya tetap naik tangga. Malam ini badai, lampu padam, dan sebuah kapal melaju ke karang.',
  },
  sonInLaw: {
    name: 'Calon Mantu Tak Kuat Pedas',
    author: 'Upik Rosmanidar',
    blurb:
      'Demi gadis Bukittinggi, pemuda Solo harus lulus makan siang bersama ibu dan sembilan etek. Komedi dalam dua belas piring gulai.',
  },
  marege: {
    name: 'Tujuh Musim ke Marege',
    author: 'Andi Mappasessu',
    blurb:
      'Tahun 1790, perahu Makassar bertolak ke Australia dan singgah di tiap pulau. Pelayarannya bertahun-tahun, bukunya cukup berat untuk jangkar.',
  },
  pocongRent: {
    name: 'Pocong Nunggak Kos',
    author: 'Dadang Kosasih',
    blurb:
      'Mati bukan alasan telat bayar, kata Ibu Kos. Maka si pocong cari kerja, melompat dari lowongan ke lowongan. Banyolan 60 halaman.',
  },
  tableSeven: {
    name: 'Racun di Meja Tujuh',
    author: 'Lidya Tanuwijaya',
    blurb:
      'Satu dari delapan hidangan diracun. Sang koki punya sejam untuk menebak pelakunya sebelum tamu berikut roboh. Kamu pun tamat dalam sejam.',
  },
  lastKeroncong: {
    name: 'Keroncong Penghabisan',
    author: 'Sundari Atmaja',
    blurb:
      'Surabaya, 1945. Seorang biduan berjanji terus menyanyi sampai tunangannya pulang dari pertempuran. Ia menyanyi sampai tua. Siapkan sapu tangan.',
  },
  mothersGarden: {
    name: 'Kebun Belakang Rumah Ibu',
    author: 'Nuraini Salam',
    blurb:
      'Tiga kakak-beradik dan ibu mereka merawat sepetak kebun. Tak ada yang terburu-buru. Enam ratus halaman, seteduh duduk di bawah pohon sawo.',
  },
  deepLove: {
    name: 'Cinta Sedalam Galian, Jilid 2',
    author: 'Mawar Asmarani',
    blurb:
      'Lorong runtuh, udara menipis, dan Bram belum sempat melamar! Marni menggali dengan tangan kosong. Lebih tebal lagi dari jilid satu.',
  },
  sevenCloths: {
    name: 'Tujuh Kain Eyang',
    author: 'Retno Pambayun',
    blurb:
      'Dari Lasem tahun 1850, canting berpindah dari ibu ke anak, tujuh turunan. Sembilan ratus halaman yang mengalir pelan dan hening.',
  },
  rainShelter: {
    name: 'Menunggu Hujan Reda',
    author: 'Arif Wicaksana',
    blurb:
      'Dua orang berteduh di emper toko dan pelan-pelan jatuh hati. Hanya itu, dan gerimis yang menenangkan. Tamat sebelum payungmu kering.',
  },
  starAlmanac: {
    name: 'Almanak untuk Istriku',
    author: 'Harun Alfalaki',
    blurb:
      'Seorang duda melaporkan langit tiap malam kepada perempuan yang masih dicintainya. Hanya empat puluh halaman, dan semuanya bikin basah mata.',
  },
  unknownAddress: {
    name: 'Alamat Tak Dikenal',
    author: 'Yohana Lerrick',
    blurb:
      'Siapa pengirim kartu pos tanpa nama itu? Dari Kupang sampai Sabang, Nona melacak cap demi cap, dan menemukan kakak yang tak ia tahu ada.',
  },
  riceLetters: {
    name: 'Surat di Sela Padi',
    author: 'Sri Lumintu',
    blurb:
      'Tahun 1820, dua petani berkirim surat cinta yang isinya hanya kabar benih dan bulir. Kisah setenang sawah sehabis diairi.',
  },
  scarecrow: {
    name: 'Orang-orangan Kesembilan',
    author: 'Kliwon Sudarmo',
    blurb:
      'Delapan dipasang, sembilan berdiri. Siapa yang menambah, dan mengapa padi di sekitarnya mati? Tiap malam setan itu sepetak lebih dekat.',
  },
  duckMarch: {
    name: 'Tiga Ratus Bebek ke Brebes',
    author: 'Warsito Tegal',
    blurb:
      'Karena truknya mogok, Tarjo menggiring bebeknya jalan kaki melintasi Pantura. Rombongan ini sempat dikira demo, dan tuntutannya dipenuhi. Kocak.',
  },
  oldDog: {
    name: 'Si Belang Menunggu di Simpang',
    author: 'Martha Sinurat',
    blurb:
      'Sejak Bapak tiada, anjing tuanya tetap menjemput ke simpang, dan kami sekeluarga tak tega melarang. Tipis saja; menangisnya yang lama.',
  },
  tigerTrail: {
    name: 'Belang Terakhir',
    author: 'Rusdi Kerinci',
    blurb:
      'Seorang jagawana mengawal harimau luka menyusuri seluruh Sumatra, dengan pemburu sejengkal di belakang. Delapan ratus halaman menahan napas.',
  },
  nutmeg: {
    name: 'Pala yang Hilang',
    author: 'Salma Lonthoir',
    blurb:
      'Banda, 1770. Dua belas bibit pala raib dari kebun terkunci. Seorang juru tulis menanyai seluruh pulau: seratus saksi, seratus bab, satu dusta.',
  },
  dangdutBus: {
    name: 'Orkes Salah Alamat',
    author: 'Eneng Komalasari',
    blurb:
      'Rombongan dangdut keliling Jawa dan selalu tiba di hajatan yang keliru. Sopirnya naksir sang biduan, jadi sengaja nyasar. Bikin terpingkal.',
  },
  nightGamelan: {
    name: 'Gamelan Pukul Tiga',
    author: 'Ki Sabdo Lirih',
    blurb:
      'Tiap dini hari para arwah menabuh gending di pendapa kosong, dan mereka kurang satu pemain. Lima puluh halaman yang menegakkan bulu kuduk.',
  },
  grannyGhost: {
    name: 'Oma Belum Mau Pergi',
    author: 'Oma Lintje Pangalila',
    blurb:
      'Sudah empat puluh hari, arwah Oma masih di dapur, mencela woku buatan anak-cucunya. Komedi Manado: yang mati paling berisik.',
  },
  emptyBoat: {
    name: 'Perahu Ayah Pulang Kosong',
    author: 'Yosef Bataona',
    blurb:
      'Laut mengambil ayah mereka, lalu si sulung. Enam puluh tahun duka satu keluarga nelayan Lembata, dalam buku setebal papan lunas.',
  },
  ferryCase: {
    name: 'Penumpang Dek Empat',
    author: 'Inggrid Latumahina',
    blurb:
      'Kapal Ambon–Surabaya berangkat dengan 900 orang; di tiap pelabuhan hilang satu. Siapa pelakunya? Pintu kabinmu baru saja dicoba dari luar.',
  },
  sandalCase: {
    name: 'Sandal Kiri Pak RT',
    author: 'Haji Mamat Sobari',
    blurb:
      'Tiap Jumat hilang satu sandal, selalu yang kiri. Hansip paling lugu se-Betawi mengusutnya. Jenaka, dan tamat selama menunggu khatib naik.',
  },
  porridge: {
    name: 'Bubur Pukul Lima',
    author: 'Lie Siu Fong',
    blurb:
      'Tiap subuh di Singkawang, penjual bubur menambahkan sebutir telur untuk pelanggan yang sama. Cinta yang dimasak dengan api kecil, hangat dan damai.',
  },
  lastRendang: {
    name: 'Rendang Kiriman Terakhir',
    author: 'Rizal Sutan Mudo',
    blurb:
      'Paket Amak tiba sehari sesudah kabar duka. Sepanjang tiga hari naik bus pulang, anaknya memakannya sesuwir demi sesuwir. Matamu basah, bukan karena pedas.',
  },
  sugarDynasty: {
    name: 'Wangsa Gula',
    author: 'Liem Swan Hok',
    blurb:
      'Semarang, 1890. Dari sekarung gula, satu keluarga membangun kongsi terkaya di Jawa, lalu berebut sahamnya. Seribu halaman, dengan silsilah lipat.',
  },
  courier: {
    name: 'Kurir Bersanggul',
    author: 'Cut Nurhaliza',
    blurb:
      'Tahun 1948. Dengan sandi di sanggulnya, ia menembus sebelas pos musuh dari Aceh ke Bukittinggi. Ketahuan sekali saja, kekasihnya ditembak.',
  },
  riverSlow: {
    name: 'Menghulu Mahakam',
    author: 'Uyau Lawing',
    blurb:
      'Naik perahu dari Samarinda sampai sungainya habis, singgah di tiap kampung. Tak terjadi apa-apa selama 640 halaman, dan rasanya lega sekali.',
  },
  frangipani: {
    name: 'Kamboja di Musim Kemarau',
    author: 'Luh Sekarini',
    blurb:
      'Arwah seorang suami hanya bisa menyentuh satu hal: pohon yang ditanam kekasih hatinya. Ia membuatnya berbunga tiap hari. Pilu sampai akar.',
  },
  catWitness: {
    name: 'Saksi Mata Berbulu',
    author: 'Tuti Marlina',
    blurb:
      'Cincin Bu Camat dicuri, dan satu-satunya detektif di gang itu seekor kucing oranye yang tidur 19 jam sehari. Penyelidikan terkonyol tahun ini.',
  },
  sasando: {
    name: 'Dawai untuk Cucu',
    author: 'Melki Ndolu',
    blurb:
      'Satu sore di Rote, seorang kakek menyetem sasando bersama cucunya, senar demi senar. Novela yang lembut dan adem, tamat dalam satu sore juga.',
  },
  twoCanoes: {
    name: 'Pacar Beda Pulau',
    author: 'Wa Ode Sarlina',
    blurb:
      'Sinyal cuma ada di tengah laut, jadi mereka pacaran dari dua sampan, disimak seluruh nelayan Wakatobi. Roman yang bikin tersedak tawa.',
  },
  hotelHindia: {
    name: 'Kamar 13, Hotel Hindia',
    author: 'Frans Sumual',
    blurb:
      'Bandung, 1926. Hantu seorang nyonya meminta portir mencari tahu siapa pembunuhnya. Delapan puluh tamu, delapan puluh alibi, 750 halaman.',
  },
  krakatau: {
    name: 'Air Surut di Anyer',
    author: 'Tubagus Anom',
    blurb:
      'Agustus 1883. Laut mendadak mundur, dan hanya seorang ibu yang paham artinya. Ia punya dua puluh menit, satu perahu, dan lima anak yang terpencar.',
  },
};
