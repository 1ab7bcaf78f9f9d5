import type { ResidentId } from '../../../../sim/career/content/residents.ts';
import type { ResidentRequestText } from '../resident-requests.ts';

/** The first eight to move in. */
export const earlierResidents = {
  sari: {
    requests: [
      {
        ask: 'Murid baruku, Wawan, enam tahun, cuma mau bicara dengan ayam penjaga sekolah. Ada buku yang tokohnya sebangsa temannya itu? Berbulu atau bercangkang, terserah.',
        thanks: 'Nah, ada binatangnya, dan pas untuk umurnya. Si ayam boleh ikut menyimak.',
        after:
          'Bukunya kutinggal di dekat kandang. Waktu istirahat, Wawan menerangkan gambarnya kepada ayam, satu per satu. Lalu ia menoleh: “Bu, dia tanya ini bacanya apa.” Kalimat pertamanya untukku!',
      },
      {
        ask: 'Wawan sekarang membuntutiku ke kebun sekolah dan menunggui tiap biji yang kupendam. Carikan bacaan anak kelas satu tentang yang bertunas dan berdaun, ya.',
        thanks: 'Wawan pasti ingin menyiram halamannya. Bahasanya pun pas untuk umur segitu.',
        after:
          'Habis kubacakan, Wawan minta satu pot sendiri. Sambil menyiram ia bertanya siapa yang dulu mengajariku menanam. Kujawab, ibuku. “Ibunya Bu Guru di mana?” Untung bel berbunyi.',
      },
      {
        ask: 'Kali ini buatku, jadi jangan buku bocah. Aku kangen Ibu. Mau yang tentang orang tua dan anaknya, yang bikin menangis sampai tuntas. Besok libur, mata boleh bengkak.',
        thanks: 'Baru membaca soal keluarganya di sampul, tenggorokanku sudah sempit. Ini dia.',
        after:
          'Aku menangis sampai kemangi tak perlu disiram. Paginya enteng. Pertanyaan Wawan akhirnya kujawab, lengkap dengan cerita tentang Ibu. Ia mengangguk, lalu meminjamiku ayamnya sampai sore.',
      },
    ],
    gift: 'Ini dari rak Ibu. Beliau mencoreti semua cara menanam yang salah, jadi kamu dapat dua buku sekaligus. Anggap saja setekan. Taruh di tempat terang, ya.',
  },
  bayu: {
    requests: [
      {
        ask: 'Buat, ehem, “keponakan”. Dia paling senang bacaan anak TK, yang hurufnya besar-besar. Halamannya sedikit saja, biar tamat sebelum umpan dimakan.',
        thanks: 'Hurufnya besar, halamannya sedikit. Segini aku sanggup. Dia. Dia sanggup.',
        after:
          'Buku sudah tamat. Tiga kali. Yang ketiga tidak pakai telunjuk. Ada ikan makan umpan, dibiarkan saja. Keponakan senang. Ini dia tulis sendiri, jadi maaf kalau miring.',
      },
      {
        ask: 'Si “keponakan” bosan telaga. Dia mau air asin, ombak tinggi, dan bahaya yang bikin lupa berkedip. Asal jangan beratus-ratus halaman, bacanya masih pelan.',
        thanks: 'Laut betulan, dan gawat pula! Telapak tanganku sudah basah, mewakili dia.',
        after:
          'Biasanya tiap kata susah, berhenti dulu. Semalam tidak sempat, sebab keadaan gawat. Tahu-tahu sudah lewat banyak kata susah. Baru kali ini kesiangan ke telaga. Ikan-ikan pasti cemas.',
      },
      {
        ask: 'Yang ini buatku. Tulis “Bayu” di notanya. Jangan buku bocah. Aku mau ikut menebak siapa malingnya, sambil ketawa sampai ikan kabur.',
        thanks: 'Malingnya pasti kupancing keluar, kalau tak keburu ketawa. Eh, B di notanya bagus.',
        after:
          'Aku ketawa sendirian di perahu. Orang di tepi tanya ada apa, jadi kubacakan satu halaman. Keras-keras, di depan orang! Malingnya belum ketemu, jangan ada yang bilang. Tertanda: Bayu.',
      },
    ],
    gift: 'Buku pertamaku. Keriting, soalnya pernah tercebur. Berikan ke siapa saja yang bilang ini buat keponakannya, dan jangan tanya apa-apa.',
  },
  ningsih: {
    requests: [
      {
        ask: 'Kueku ludes terus, kok dompetku tetap kempis? Aku mau baca tentang orang yang jualan pengisi perut, dan bagaimana untung-ruginya. Biar ada teman senasib.',
        thanks: 'Lha, ini juga jualan makanan sambil pusing menghitung! Jangan-jangan ini aku.',
        after:
          'Habis membaca, aku ikut menghitung. Ketemu: tiap sepuluh kue, empat kusuruh cicipi orang. Itu ajaran Simbah, jadi tak kuhentikan. Potongannya saja yang kutipiskan.',
      },
      {
        ask: 'Dapurku sepi. Di dapur Simbah, bulik dan sepupu selalu berebut ulekan. Ada buku yang isinya sanak saudara dan masakan begitu? Jangan yang bikin mewek, adonanku asin.',
        thanks: 'Sedulur tumplek di sekitar wajan! Bau bawangnya sampai sini, tapi mataku aman.',
        after:
          'Kubaca sambil menunggu kukusan, lalu kutelepon Bulik. Sejam kami ribut soal berapa lembar pandan yang dipakai Simbah. Enak sekali. Dapurku cuma kurang orang buat disenggol.',
      },
      {
        ask: 'Tiga tetangga minta diajari, padahal aku cuma bisa bilang “secukupnya”. Aku perlu contoh orang menerangkan langkah-langkah sambil melawak. Ilmu apa saja boleh.',
        thanks: 'Urut langkahnya, tapi bikin cekikikan. Oalah, jadi guru itu boleh begini?',
        after:
          'Kutiru caranya: satu langkah, satu guyonan. Tiga murid, dua bolu jadi, satu jadi ganjal pintu. Dapurku ribut lagi! Ada yang menyebutku “Bu Guru”, dan aku menoleh mencari Bu Ratmi.',
      },
    ],
    gift: 'Dari Bu Ratmi, waktu bolu pertamaku bantat. Lihat, halaman yang paling berminyak itu bekas jarinya. Beliau juga pernah! Sekarang buatmu, tapi ssst.',
  },
  darto: {
    requests: [
      {
        ask: 'Ini titipan orang. Dia minta yang ada rindu-rinduan dan lamar-lamaran. Yang halamannya ratusan, sebab malamnya panjang. Kata dia. Tolong dibungkus koran.',
        thanks: 'Asmara seberat satu lori. Orang itu akan puas. Saya kenal seleranya.',
        after:
          'Orang itu membaca sampai pukul dua dan belum seperempatnya. Katanya, dulu di tambang ada kawan bernama Karto yang suka membacakan buku begini waktu istirahat. Sudah lama nama itu tak ia sebut.',
      },
      {
        ask: 'Kawan saya Karto tukang melawak. Saya tak percaya mati bisa membuatnya serius. Ada buku tentang makhluk alam sana yang tingkahnya bikin orang terbahak?',
        thanks: 'Sudah jadi makhluk halus, masih juga konyol. Nah. Itu baru masuk akal.',
        after:
          'Saya tertawa sampai batuk. Dokter bertanya, saya bilang debu. Selama ini kalau ingat Karto, yang teringat hari terakhirnya. Semalam yang muncul malah waktu ia menaruh kodok di helm mandor.',
      },
      {
        ask: 'Baik, saya mengaku, pembacanya saya. Carikan kisah sepasang kekasih yang bikin satu regu penambang sesenggukan. Sekarang giliran saya yang membacakan.',
        thanks: 'Kasihan betul dua sejoli ini. Bagus. Tak usah dibungkus koran.',
        after:
          'Saya bawa bangku ke mulut tambang dan membaca keras-keras ke dalam. Di bagian paling sedih suara saya macet. Dari bawah ada yang bersiul, tak sabar. Iya, iya, To. Saya teruskan.',
      },
    ],
    gift: 'Jilid dua. Ya, saya punya dari dulu. Saya menanyakannya terus supaya ada bahan obrolan. Besok akan saya tanyakan lagi, dan kamu jawab saja belum.',
  },
  laras: {
    requests: [
      {
        ask: 'Semalam nada tertinggiku dijawab kambing. Semua tertawa kecuali aku. Ada buku tentang orang menyanyi atau main alat yang lebih kacau lagi? Aku mau ikut tertawa.',
        thanks: 'Haha, musiknya lebih celaka daripada panggungku! Salam hormat, rekan seprofesi.',
        after:
          'Aku tergelak sampai serak. Di panggung berikutnya aku lupa lirik, dan untuk pertama kalinya tak panik: kukarang saja dua baris. Tak ada yang sadar. Dua baris itu masih mengikutiku.',
      },
      {
        ask: 'Dua baris karanganku itu minta sambungan. Isinya orang yang pergi jauh, dari kota ke kota, demi pujaan hati. Aku belum pernah begitu. Pinjam pengalaman orang, dong.',
        thanks: 'Sejauh itu demi satu orang? Bait keduaku pasti tercecer di jalannya.',
        after:
          'Baru beberapa bab, pensilku sudah jalan sendiri. Dapat tiga bait! Tapi begitu kunyanyikan dengan suara panggung, baitnya mengkeret. Rupanya yang ini tak suka diteriaki.',
      },
      {
        ask: 'Seumur hidup aku menyanyi untuk kursi paling belakang. Sekarang ingin tahu yang lirih. Ada bacaan tentang nada dan lagu, yang adem dan tak terburu-buru?',
        thanks: 'Musik bisa selembut ini, ya. Dengar, aku sampai berbisik. Aku!',
        after:
          'Sesudah membaca, kunyanyikan tiga bait itu di dapur, sepelan air mau mendidih. Di bawah suaraku ada suara lain, dan aku suka. Tetangga mengetuk, bertanya apakah aku sakit.',
      },
    ],
    gift: 'Gara-gara buku ini aku jadi biduan. Lagunya tak pernah ditulis di situ, jadi tiap pembaca terpaksa mengarang sendiri. Nanti perdengarkan versimu, ya.',
  },
  togar: {
    requests: [
      {
        ask: 'Di kedai si Ucok ada majalah. Aku tak mau kalah! Kasih buku yang bikin pelangganku ngakak, dan tamat dalam sekali pangkas. Tanganku cepat, ingat itu.',
        thanks: 'Tipis, kocak pula. Bah, habislah majalah si Ucok itu!',
        after:
          'Pelangganku ketawa sampai terguncang, jadi pitaklah dia. Dibetulkannya ke si Ucok, dan di sana diceritakannya isi buku itu. Kabarnya si Ucok ketawa. Masih ada bunyi ngik-nya, seperti dulu.',
      },
      {
        ask: 'Aku mau tanya, bukan soal aku. Kalau orang sedarah mengurus duit dan cari nafkah, apa jadinya? Ada bukunya? Akur atau berantam, dua-duanya mau kutengok.',
        thanks: 'Bah, saudara pun kena urusan duit rupanya. Kuambil. Untuk pengetahuan umum.',
        after:
          'Kubaca di bawah pohon sampai dua pelanggan kabur. Di buku itu yang dihitung duit, tapi yang kuingat orangnya terus. Jadi teringat Bapak: upah sehari ditaruhnya di satu kaleng, tak pernah dua.',
      },
      {
        ask: 'Si Ucok ulang tahun. Ini bukan kado. Dia itu dari dulu mau keliling negeri, tapi yang dipikirnya perut saja. Ada yang isinya jalan jauh dan makan-makan?',
        thanks: 'Jauh-jauh pergi, makanan juga yang diurus. Persis kali dia! Kau punya pita? Yang jelek.',
        after:
          'Kutaruh di depan kedainya, tanpa nama. Paginya di setang sepedaku tergantung sebungkus lapet, tanpa nama juga. Gulanya kurang, persis buatan Mamak. Kumakan sambil marah-marah. Habis enam.',
      },
    ],
    gift: 'Ambil ini. Diagram senyumnya sudah kulatih di cermin pelanggan. Mau tengok? Nah. Kenapa kau mundur? Baru bab satu itu!',
  },
  meilan: {
    requests: [
      {
        ask: 'Aku mau menggambar Akong waktu muda, mengembara dari kota ke kota. Tapi seperti apa dunia sebelum ada aspal? Carikan kisah orang yang pergi jauh di zaman lampau.',
        thanks: 'Jalan sejauh itu, di zaman selawas itu! Aku sudah bisa melihat warna debunya.',
        after:
          'Sebelas sketsa semalam! Dari buku itu aku tahu: orang yang jauh dari rumah berdirinya agak miring. Lalu kuperiksa foto-foto Akong. Miring semua, kecuali satu, di depan gerobak bakpao. Hmm.',
      },
      {
        ask: 'Terbongkar! Akong jajan bakpao tiap hari karena naksir penjualnya. Aku perlu contoh orang yang jatuh hati di antara panci dan piring. Pipinya merah yang bagaimana?',
        thanks: 'Kasmaran di dekat kompor! Berarti merahnya campur uap. Tunggu, kucatat.',
        after:
          'Aku membaca sambil lapar dan tersipu, lalu wajah si penjual bakpao jadi dalam sekali gores. Kutunjukkan ke Mama. Mama diam, lalu bertanya dari mana aku tahu Ama waktu muda berlesung pipit.',
      },
      {
        ask: 'Gambarnya mau kujadikan buku untuk umur lima tahun. Boleh kuintip cara orang lain bercerita ke bocah tentang ayah, ibu, atau nenek? Jangan yang bikin menangis.',
        thanks: 'Oh, keluarga dilihat dari tinggi lutut! Kenapa selama ini aku menggambar berdiri?',
        after:
          'Rahasianya ketemu: anak-anak tak perlu riwayat hidup, cukup siapa sayang siapa. Empat puluh gambarku tinggal dua belas. Pembaca percobaanku menunjuk Akong dan bilang, “Itu kakekku.” Kuiyakan.',
      },
    ],
    gift: 'Cetakan pertama, masih ada sidik jariku. Anak-anak selalu tanya nama gajahnya, dan aku selalu mengarang. Kamu saja yang kuberi tahu: namanya Akong.',
  },
  yusuf: {
    requests: [
      {
        ask: 'Menurut ramalan, langit tertutup awan tiga pekan. Saya perlu bacaan yang cukup untuk semua malam itu, dan sehening langit cerah. Tak perlu ada kejadian.',
        thanks: 'Tebal dan teduh. Silakan, awan, tinggallah selama yang kalian mau.',
        after:
          'Bukunya seteduh yang saya minta, dan masih tersisa banyak. Namun pukul tiga saya sadar sedang menunggu disela. Istri saya tak pernah membiarkan saya membaca dua halaman berturut-turut.',
      },
      {
        ask: 'Istri saya dulu membaca sambil menggigit kuku, lalu meneriakkan siapa pelakunya. Saya tak pernah mencoba bacaan jenis itu. Kiranya sudah waktunya.',
        thanks: 'Teka-teki yang mengancam nyawa. Ia pasti sudah merebutnya dari tangan saya.',
        after:
          'Pukul 02.14 saya berteriak, “Pasti dia!” dan menoleh ke kursi sebelah. Belum tahu benar atau tidak. Tetapi saya kini mengerti mengapa ia berteriak: supaya saya ikut. Terlambat, tapi saya ikut.',
      },
      {
        ask: 'Sebagai orang sains, saya tak percaya. Tetapi adakah kisah tentang yang sudah wafat dan masih gentayangan karena belum selesai menyayangi pasangannya?',
        thanks: 'Sudah menjadi arwah pun masih cinta. Tidak ilmiah sama sekali. Saya ambil.',
        after:
          'Saya mencari kesalahan dalam buku itu dan tak menemukannya. Bintang yang sudah padam pun cahayanya masih sampai; itu saya ajarkan sendiri. Semalam saya bercerita kepadanya tentang hari saya.',
      },
    ],
    gift: 'Saya tak kenal penulisnya, tetapi semua pengamatannya sudah saya periksa, dan tepat. Simpanlah. Mulai sekarang saya menyusun laporan saya sendiri.',
  },
} satisfies Partial<Record<ResidentId, ResidentRequestText>>;
