import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const businessOpeningLines: Record<TitleIdOn<'business'>, string> = {
  warungBooks:
    'Langkah 1: jerang santan. Langkah 2: selagi menunggu, hitung tahu. Langkah 3: hitung lagi, sebab Mas Parjo sudah datang dan pipinya tidak sama besar.',
  cloveAudit:
    'Panen: sebelas ton. Tercatat: tujuh. “Susut dijemur,” kata Om Ventje. Saya membawa kalkulator ke makan siang hari Minggu, dan untuk pertama kalinya enam orang berebut memimpin doa.',
  fishMarket:
    'Kami tiba sebelum langit. Ibu menggelar terpal, menuang kopi ke tutup termos, dan menyuruhku mendengarkan. Dari bunyi mesinnya ia tahu perahu siapa, dan dari pelannya, berapa harga cakalang hari ini.',
  failedCakes:
    'Kiat 1. Jangan menangis di atas loyang, Sayang, dia sudah cukup basah. Balikkan. Nah, lihat pantatnya: rata, mulus, tak tahu apa-apa. Mulai sekarang itu mukanya.',
  smileFirst:
    'Tarik kedua ujung mulut ke atas (Gambar 1). Bukan begitu, itu mau menggigit. Kalau sudah, tahan, hadap ke adikmu, dan ucapkan: “Ke mana kau bikin uang kas itu, Dek?”',
  oneRupiah:
    'Kolom kiri berakhir dengan angka tujuh, kolom kanan dengan angka enam. Saya tersenyum, membuka jendela, dan menjerang air. Di suatu tempat antara Januari dan Juni, ada yang menunggu dijemput.',
  cargo:
    'Dua ratus ton kopra, semuanya utang. Selepas Selayar air di palka semata kaki; waktu magrib, selutut. Juru mudi bertanya, buang muatan atau tidak. Di belakangnya langit sudah berwarna memar.',
  saltedGold:
    'Emas gunung itu bersudut tajam. Emas sungai bundar, aus oleh air. Di bawah lensaku, sampel seharga sembilan triliun itu bundar semua. Lalu lampu laboratorium dimatikan dari luar.',
  woodType:
    'Huruf-huruf itu dibeli Kakek tahun 1912, dan sudah mengawinkan separuh kota. Untuk pekerjaan terakhir Ayah cuma perlu lima. Ia lama sekali mencari T yang kedua, padahal ada di tangannya.',
  stoneMortar:
    'Pertama, pergilah ke kali dan duduk. Ketuk batu-batu di dekatmu. Yang bunyinya serak, biarkan; ia retak di dalam. Yang bunyinya bening, bawa pulang. Untuk hari ini sudah cukup.',
  tuyulAudit:
    'Temuan 1.1. Terperiksa (gundul, 40 cm, bercawat) membantah mengambil kas. Temuan 1.2. Terperiksa menanyakan apakah Tim Audit juga menangani THR. Temuan 1.3. Pulpen Tim Audit hilang.',
  peddler:
    'Saya berangkat dari Tasik tahun 1931 dengan dua belas panci dan sebuah notes. Pembeli saya tak bisa membaca, jadi utangnya saya gores di tiang dapur mereka sendiri. Tak satu gores pun pernah dihapus.',
  patientGrower:
    'Hari ke-1. Jangan menanam dulu. Genggam tanahmu, cium, lalu kembalikan. Perhatikan di mana matahari jatuh pagi ini, dan ke mana ia pindah sesudah asar. Sampai besok.',
  openEveryDay:
    'Sapu dulu depan toko, lebihkan sedikit ke depan tetangga. Siapkan uang kecil. Harga ditulis dengan tinta, utang dengan pensil. Kalau sampai siang belum ada yang datang, tak apa. Mereka sedang jalan.',
  catfish:
    'Siapkan terpal, seribu bibit, dan celana ganti. Sampean pasti membatin, buat apa celana, wong cuma memberi makan dari pinggir. Simpan pertanyaan itu, Cak. Di plastik, biar tidak basah.',
  chilliPots:
    'Ambil kaleng biskuit yang isinya rengginang itu. Habiskan, lubangi dasarnya lima kali, isi tanah. Sekarang belah rawit termerah di dapur: di dalamnya ada sambal untuk setahun.',
  spiceRoute:
    'Setengah tahun angin bertiup ke timur, setengah tahun ke barat. Saudagar yang terlambat sehari harus menunggu enam bulan, menyewa gudang, dan meminjam. Dari keterlambatan itulah kota-kota kita lahir.',
  sotoMap:
    'Menindaklanjuti Surat Tugas No. 14 perihal peninjauan jembatan di Lamongan, dengan hormat dilaporkan bahwa koyanya melimpah. Kuah dalam keadaan baik. Jembatan dilewati dalam perjalanan ke sana.',
  weddingBand:
    'Kalau tamu naik panggung dan berkata, “Dari C saja, Kang,” jangan percaya. Itu cuma huruf yang ia kenal. Tunggu ia mangap, lalu kejar. Ongkos kejar dibahas di Bab 2.',
  recordLabel:
    'Rumah di Solo itu laku seharga satu mesin rekam dan lima ratus piringan. Yang terjual sebelas. Sisanya ia lap tiap Minggu, sekeping demi sekeping, supaya siap kalau orang mulai mencari.',
  jointAccount:
    'Langkah 1: lepaskan dulu tangannya, kalian perlu memegang pensil. Tulis gaji dan utang masing-masing, lalu tukar kertas. Masih sayang? Bagus. Langkah 2 jauh lebih gampang.',
  noodleRivals:
    'Senin ia memasang spanduk: MI KEPITING 20 RIBU. Selasa kupasang 19. Sabtu kami sama-sama di angka tujuh, dan aku menyeberang untuk makan di tempatnya, sebab lebih murah daripada masak sendiri.',
  cashFriday:
    'Senin, 08.10. Saldo: empat juta. Gaji hari Jumat: enam ratus juta. Lewat kaca kantor kulihat Bu Sum di mesin tiga melambai, memamerkan seragam baru anaknya. Kubalas. Telepon berdering.',
  beekeeper:
    'Datanglah dari samping, jangan menutupi pintu mereka. Bernapaslah seperti orang yang tak perlu apa-apa. Sebelum bicara soal madu, tanam dulu kaliandra; tak sopan ikut rapat dengan tangan kosong.',
  nightShift:
    'Laporan jaga, Kamis. 23.00, gedung kosong, lift dimatikan. 23.40, lift naik. 23.41, mesin absen lantai 13 berbunyi, “Terima kasih.” 23.55, telepon pos. Ia minta ditemani turun.',
  remittance:
    'Kiriman pertama jadi fondasi. Kiriman kedua, dinding. Aku berangkat waktu Nisa tidur, supaya ia tak menangis, dan sejak itu tiap baju yang kukirim untuknya selalu kekecilan.',
  seaweed:
    'Kebun ini tak perlu disiram. Modalnya tali 25 meter, dua patok, dan bibit yang diikat tiap sejengkal. Jam kerjanya ditentukan bulan: lihat Tabel 1. Harganya jangan ditentukan tengkulak: lihat Tabel 2.',
  teaEstate:
    'Dua daun dan satu pucuk, begitu aturan onderneming. Pada suatu pagi berkabut tahun 1905, keranjang Nyi Enah beratnya sembilan belas kati. Juru timbang yang baru itu menatapnya, lalu menulis dua puluh.',
  secretSauce:
    'Pada malam Cap Go Meh 1934, Papa membuka lemari besi dan hanya menemukan bau kedelai. Ia menutupnya lagi, duduk, dan memandang kami berlima. “Mulai besok,” katanya, “Papa makan di rumah kalian.”',
  truckWisdom:
    '“BIAR LAMBAT ASAL DI DEPANMU, SEPERTI ATASAN.” (Truk sawit, tanjakan Sipirok. Penulis sempat merenungkannya tiga jam, karena tak bisa menyalip.)',
  packLight:
    'Gelar semua bawaanmu di tikar. Kembalikan separuh. Uang dibagi tiga: dompet, kaus kaki, dan satu tempat yang kau sendiri malas membukanya. Teri dari Mamak tetap dibawa; itu bukan barang.',
  horseCart:
    'Saya membelinya di Masbagik, 1952, murah karena kurus. Dua puluh tahun cambuk saya cuma dipakai mengusir lalat dari punggungnya. Sampai sekarang saya bangun pukul empat, mau menyabit rumput.',
  pearlDiver:
    'Peti empat miliar itu dibuka di depan pembeli dari Kobe, dan isinya menggelinding: kelereng. Hanya tiga orang tahu di mana kapal panen karam. Aku menyelam. Dua lainnya menjaga selangku.',
  fluteMaker:
    'Tanam sebatang tamiang di dekat air, Jang, lalu tinggalkan tiga tahun. Biar angin dulu yang mengajarinya. Nanti, waktu kita membuat enam lubang itu, ia sudah hafal separuh lagunya.',
  catering:
    'Pukul 06.15 api biru itu mengecil, batuk, lalu mati. Dua ribu kotak masih kosong. “Ma,” kata si bungsu, “lantainya kenapa dingin?” Saya menunduk. Sandal saya sedang hanyut ke arah pintu.',
  pawnshop:
    'No. 88. Cincin emas dua gram, ada ukiran nama. Peminjam tenggelam di Kapuas tanggal 9. Tanggal 30 ia antre seperti biasa, dan meminta maaf karena uangnya basah.',
};
