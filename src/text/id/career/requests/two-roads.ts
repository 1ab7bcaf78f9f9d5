import type { TwoRoadsId } from '../../../../sim/career/content/requests/two-roads.ts';
import type { RequestText } from './all.ts';

export interface TwoRoadsText extends RequestText {
  /** In place of `thanks` and `note`, when the book answers what they let slip. */
  readonly slipped: Pick<RequestText, 'thanks' | 'note'>;
  /** Said of any wrong book: what they meant, in plain words. */
  readonly miss: string;
}

export type TranslatedTwoRoads = Omit<TwoRoadsText, 'name'> & { readonly name?: string };

export const twoRoadsRequests: Record<TwoRoadsId, TwoRoadsText> = {
  tornLedger: {
    name: 'Ratih Anjani',
    ask: 'Ajari aku mengatur uang, langkah demi langkah. Dulu itu tugas tunanganku, sampai dia pergi. Jujur, aku lebih ingin menangisi kisah cinta orang semalaman. Tapi tagihan tak mau menunggu.',
    thanks: 'Ada urutannya. Baik. Ini bisa kukerjakan sendiri.',
    note: 'Semua tagihan lunas, atas namaku. Ternyata selama ini dia salah hitung. Aneh, itu yang paling menghibur.',
    slipped: {
      thanks: 'Oh. Kedengaran, ya? Baiklah, tagihannya Senin saja.',
      note: 'Aku menangis sampai pagi untuk cinta orang lain, dan sedikit untuk punyaku. Lalu cincinnya kulepas. Longgar sekali, ternyata.',
    },
    miss: 'Aku perlu panduan mengatur uang untuk orang dewasa. Atau, ya sudah, kisah cinta yang bikin menangis.',
  },
  tornBookshelf: {
    name: 'Pak Camat Idrus',
    ask: 'Untuk rak di belakang kursi saya: yang paling tebal, tentang zaman dahulu, supaya tamu segan. Saya sendiri, sih, kuatnya cuma banyolan bapak-bapak beberapa lembar. Itu jangan dicatat.',
    thanks: 'Berwibawa sekali. Tolong jangan dilap, debunya perlu.',
    note: 'Ada tamu bertanya isinya, jadi terpaksa saya buka. Tahu-tahu magrib. Rak itu sekarang bolong, sebab bukunya saya bawa pulang.',
    slipped: {
      thanks: 'Lo, ini muat di laci. Hehe. Ehem. Bungkus yang rapat.',
      note: 'Ada warga masuk waktu saya sedang terkikik. Ia lalu berani bilang jembatannya rusak. Sudah dua tahun, katanya; selama ini ia segan.',
    },
    miss: 'Untuk rak, buku sejarah yang tebal. Untuk saya sendiri, yang tipis dan lucu, bukan buku anak. Salah satu saja.',
  },
  tornBedtime: {
    name: 'Bunda Syakira',
    ask: 'Yang bikin balita cepat merem, ya. Dulu saya ke toko buku buat diri sendiri, lo. Memburu pelaku sampai subuh, jantung mau copot. Ah, sudah tiga tahun. Yang buat balita tadi, ada?',
    thanks: 'Lembut sekali. Semoga dia tumbang sebelum saya.',
    note: 'Syakira tidur sambil menggenggam telunjuk saya. Saya sebenarnya sudah boleh pergi, tapi saya di situ sejam lagi.',
    slipped: {
      thanks: 'Buat saya? Yang ada bahayanya? Aduh, tangan saya masih ingat.',
      note: 'Giliran menidurkan saya serahkan ke ayahnya. Saya membaca di kamar mandi, pintu dikunci. Tebakan saya benar. Saya masih ada.',
    },
    miss: 'Saya cari buku penenang untuk anak kecil. Atau, kalau buat saya, teka-teki yang menegangkan.',
  },
  tornToughBoy: {
    name: 'Gerald, kelas 8',
    ask: 'Yang setannya paling sadis, Kak, yang bikin orang ngompol. Aku bukan bocah. Ini cuma kelilipan. Kucingku mati hari Selasa. Memangnya ada buku yang nangisin hewan? Cuma tanya.',
    thanks: 'Nah, ini baru seram. Aku sih biasa saja.',
    note: 'Takut sekali, sampai semalaman tak sempat memikirkan yang lain. Aku tidur di kamar Abang. Dia tak tanya apa-apa, cuma bergeser.',
    slipped: {
      thanks: 'Ya sudah, sini. Pakai kresek hitam, ya.',
      note: 'Ternyata orang lain juga begitu kalau kehilangan hewannya. Mangkuknya sudah kucuci dan kusimpan. Namanya Jenderal. Tolong ditulis di sini.',
    },
    miss: 'Aku minta cerita hantu yang menegangkan. Atau cerita hewan yang sedih, terserah. Asal bukan buku bocah.',
  },
  tornPension: {
    name: 'Pak Sangaji',
    ask: 'Kata anak-anak, pensiunan itu berkebun. Jadi ajari saya menanam. Padahal dulu rencana saya naik kapal, pulau demi pulau, sampai peta habis. Yah. Potnya sudah telanjur dibelikan.',
    thanks: 'Baik. Mulai dari nomor satu. Siapa tahu saya berbakat.',
    note: 'Saya kira akan bosan. Sekarang tiap subuh saya periksa bibit seperti memeriksa cakrawala. Tadi pagi kelihatan daratan: dua helai.',
    slipped: {
      thanks: 'Bau asinnya sampai ke sini. Potnya bisa buat tempat payung.',
      note: 'Peta lama saya gelar di meja makan. Si bungsu lama memandanginya, lalu bertanya kabinnya muat berdua atau tidak.',
    },
    miss: 'Saya minta panduan bertanam untuk orang dewasa. Kalau tidak, ya perjalanan jauh lewat laut.',
  },
  tornEldest: {
    name: 'Kak Butet',
    ask: 'Yang tipis dan bikin ketawa, buat di travel. Aku baru selesai mengurus pemakaman Bapak. Anak sulung, jadi belum kebagian menangis. Kalau lihat keluarga lain berduka, mungkin baru jebol.',
    thanks: 'Ringan. Pas. Tanganku sudah capek mengangkat yang berat.',
    note: 'Aku tertawa di kilometer 40, dan bunyinya persis tawa Bapak. Baru tahu aku, itu yang diwariskannya.',
    slipped: {
      thanks: 'Kau dengar rupanya. Ya sudah, kuambil kursi paling belakang.',
      note: 'Sampai juga giliranku, lewat Tebing Tinggi. Sopir mematikan radio. Sampai di rumah kutelepon adik-adik, dan kali ini mereka yang menenangkan.',
    },
    miss: 'Aku minta bacaan dewasa yang tipis dan lucu. Atau kisah keluarga yang sedih, biar keluar sekalian.',
  },
  tornDirector: {
    name: 'Pak Hartawan',
    ask: 'Beri saya yang taruhannya seluruh modal, yang bikin tegang. Saya harus tetap tajam. Maaf, tadi saya melamun di depan: ada yang main seruling, pelan sekali. Sudah lama kepala saya tak seadem itu.',
    thanks: 'Uang di ujung tanduk. Bagus. Saya merasa di rumah.',
    note: 'Dibandingkan mereka, kuartal saya ternyata piknik. Rapat Senin selesai dalam sepuluh menit, dan saya tak menggebrak apa pun.',
    slipped: {
      thanks: 'Ini tak ada gunanya buat perusahaan. Saya ambil.',
      note: 'Saya baca di parkiran, mesin mati. Besoknya saya cari peniup seruling itu dan duduk di trotoar sampai lagunya habis. Perusahaan masih ada.',
    },
    miss: 'Saya minta kisah uang yang menegangkan. Atau bacaan dewasa yang tenang tentang musik.',
  },
  tornCanteen: {
    name: 'Bu Rambu',
    ask: 'Kantin saya perlu menu baru, jadi carikan yang mengajari memasak. Heran, padahal laris, tapi laci kurang terus tiap Rabu. Selalu Rabu. Bagaimana, ya, orang mengusut yang begitu?',
    thanks: 'Ada cara-caranya, tinggal saya kalikan dua ratus.',
    note: 'Menu baru habis sebelum bel kedua. Kepala sekolah ikut antre, dan ketahuan menyerobot oleh anak kelas satu.',
    slipped: {
      thanks: 'Jadi uang hilang itu meninggalkan jejak. Tunggu saja hari Rabu.',
      note: 'Saya intai seperti di buku. Ternyata suami saya, tiap Rabu, membayari anak-anak yang tak bawa uang pakai isi laci. Sekarang ada posnya.',
    },
    miss: 'Saya minta panduan memasak untuk orang dewasa. Atau kisah mengusut uang yang hilang.',
  },
  tornDoctorsOrders: {
    name: 'Oma Corrie',
    ask: 'Anak saya pesan: untuk umur 81, yang tipis dan menenangkan saja. Dia menunggu di mobil. Dia tak tahu dulu saya kawin lari, dikejar tiga paman berparang. Ah, asmara yang nyawa taruhannya.',
    thanks: 'Kecil dan sopan. Dia akan lega.',
    note: 'Saya mau mencibir, tapi ternyata enak. Anak saya ikut duduk, tak menyuruh apa-apa. Sudah lama kami tak diam berdua.',
    slipped: {
      thanks: 'Masukkan ke tas, cepat. Kalau dia tanya, ini buku doa.',
      note: 'Ketahuan. Jadi saya ceritakan sekalian bagaimana papanya membawa saya lewat atap. Dia menganga, lalu minta diulang dari bagian parang.',
    },
    miss: 'Pesanannya bacaan dewasa yang tipis dan tenang. Maunya saya, kisah cinta yang menegangkan.',
  },
  tornLeaving: {
    name: 'Yanuar Mbeo',
    ask: 'Senin aku berangkat cari kerja. Ada kisah orang yang pergi jauh demi nafkah? Tadi Mama menyisir rambut Adik di teras, Bapak terkantuk-kantuk. Damai sekali. Andai yang begitu bisa masuk tas.',
    thanks: 'Ada juga yang rezekinya jauh dari rumah. Aku tak sendirian.',
    note: 'Sudah sampai, sudah dapat kamar. Uang pertama belum ada, tapi amplopnya sudah kutulisi nama Mama.',
    slipped: {
      thanks: 'Ternyata bisa masuk tas.',
      note: 'Kamar kosku menghadap tembok. Tiap malam kubaca sedikit, dan temboknya jadi agak mirip teras.',
    },
    miss: 'Aku cari kisah pergi jauh demi uang. Atau bacaan yang tenang tentang keluarga, buat bekal.',
  },
  tornThesis: {
    name: 'Wa Ode Nirmala',
    ask: 'Buat skripsi: apa saja tentang cari untung dari laut. Revisi ketujuh. Aku sudah kayak kuntilanak kampus. Eh, setan yang apes begitu pasti bikin ngakak, ya, kalau dibukukan. Fokus. Skripsi.',
    thanks: 'Ada ombak, ada omzet. Masuk daftar pustaka.',
    note: 'Dosenku membaca kutipannya, melepas kacamata, lalu bercerita sejam tentang bapaknya yang nelayan. Bab dua lolos.',
    slipped: {
      thanks: 'Hahaha, ada yang lebih apes dariku, dan dia sudah mati.',
      note: 'Semalam penuh aku ngakak dan tak menyentuh skripsi. Paginya bab dua keluar sendiri, empat halaman. Mungkin dibantu.',
    },
    miss: 'Aku perlu buku tentang laut dan uang. Atau cerita hantu yang lucu, biar waras.',
  },
  tornTimetable: {
    name: 'Papi Clarissa',
    ask: 'Anak saya lima tahun. Saya mau yang ada langkah-langkahnya, biar dia dapat keterampilan. Lesnya sudah empat. Kemarin saya terpeleset dan dia terbahak. Saya baru sadar sudah lama tak dengar bunyi itu.',
    thanks: 'Bertahap, dan sesuai usia. Saya masukkan ke jadwal Sabtu.',
    note: 'Kami kerjakan berdua di lantai. Hasilnya miring. Saya hampir membetulkan, lalu dia bilang, “Bagus, ya, Pi?” Bagus sekali.',
    slipped: {
      thanks: 'Ini tak ada pelajarannya sama sekali, ya? Baik. Saya coba.',
      note: 'Bunyi itu keluar lagi, dan saya tak perlu jatuh. Kami telat les sempoa, lalu sekalian tidak berangkat.',
    },
    miss: 'Saya minta buku panduan untuk anak kecil. Atau buku anak kecil yang membuatnya tertawa.',
  },
  tornJudge: {
    name: 'Pak Situmeang, S.H.',
    ask: 'Beri saya perkara rumit untuk diusut, ratusan halaman. Empat puluh tahun jadi hakim, saya hanya sekali tertawa di sidang: barang buktinya bebek, dan ia kabur. Saya masih suka mengenang bebek itu.',
    thanks: 'Berkasnya tebal. Sidang saya nyatakan dibuka.',
    note: 'Saya membaca pukul sembilan sampai dua belas, dengan skors untuk kopi. Istri bilang punggung saya tegak lagi. Putusan menyusul.',
    slipped: {
      thanks: 'Ini tidak berwibawa sama sekali. Permohonan dikabulkan.',
      note: 'Saya tertawa untuk kedua kalinya, lalu ketiga, lalu berhenti menghitung. Cucu mengintip dan bertanya kepada neneknya, itu siapa.',
    },
    miss: 'Saya minta teka-teki yang tebal. Subsider: yang lucu tentang binatang.',
  },
  tornWeddingSinger: {
    name: 'Teh Euis',
    ask: 'Buat bahan ngemsi kawinan: orang kasmaran yang bikin ngakak. Dulu saya yang nyanyi, sampai pemain kendang kami meninggal. Lagu yang bikin nangis sekarang tak ada yang pesan. Padahal saya kangen.',
    thanks: 'Nah, dua orang bego karena cinta. Tamu pasti suka.',
    note: 'Saya pakai satu leluconnya, dan mempelai pria tertawa sampai pecinya jatuh. Tegangnya hilang. Ijab kabulnya sekali jadi.',
    slipped: {
      thanks: 'Aduh. Ini nadanya minor semua. Sini.',
      note: 'Tamat, lalu saya ke makam Mang Ade dan menyanyi satu lagu sampai habis. Di bagian kendang saya diam, memberi dia tempat.',
    },
    miss: 'Saya minta kisah cinta yang lucu, buat orang dewasa. Atau kisah tentang musik yang bikin menangis.',
  },
  tornSergeant: {
    name: 'Peltu (Purn.) Wagimin',
    ask: 'Bacaan prajurit! Zaman dulu, nyawa di ujung tanduk! Jangan lihat kuku saya, ini tanah. Tiap pagi saya cuma, anu, mengawal anggrek. Tenang di situ, hati jadi adem. Bisa dua jam. Lupakan.',
    thanks: 'Genting dan bersejarah. Laksanakan!',
    note: 'Saya ceritakan ulang di pos ronda, dengan gelas sebagai pasukan. Anak-anak muda menaruh ponselnya. Besok saya diminta apel lagi.',
    slipped: {
      thanks: 'Siap. Ini untuk keperluan, anu, pengintaian daun.',
      note: 'Lapor: dibaca di samping pot, dengan suara pelan. Satu kuncup muncul pukul 05.40. Saya beri hormat, lalu agak lama di situ.',
    },
    miss: 'Saya minta kisah zaman dulu yang menegangkan. Atau bacaan tenang soal tanaman. Bukan buku bocah!',
  },
  tornAnniversary: {
    name: 'Pak Ngurah',
    ask: 'Kado ulang tahun kawin: istri suka roman yang setebal bantal. Waktu melamar, saya janji akan memainkan satu lagu untuknya. Dua puluh tahun, belum juga belajar. Tak ada yang mengajari, sih.',
    thanks: 'Berat, dan isinya cinta semua. Seperti dia maunya.',
    note: 'Ia membacanya tiap malam, dengan kaki ditaruh di pangkuan saya. Melihat tebalnya, saya dapat tugas ini sampai tahun depan. Senang.',
    slipped: {
      thanks: 'Ada caranya? Dari nol? Masih ada sembilan hari.',
      note: 'Saya latihan di garasi, dan kira-kira separuh nadanya kena. Ternyata ia mendengar dari balik pintu. Katanya, “Bunganya dua puluh tahun, ya.”',
    },
    miss: 'Saya cari kisah cinta yang tebal. Atau panduan bermusik, supaya janji itu lunas.',
  },
  tornBraveGirl: {
    name: 'Kenanga, 5 tahun',
    ask: 'Aku mau yang ada bahayanya, yang bikin deg-degan! Aku lima tahun dan tak pernah nangis. Waktu Nenek dikubur juga tidak. Kalau anak di buku, boleh nangis tidak kalau ada yang tak pulang?',
    thanks: 'Wah, gawat! Aku pegang yang kencang.',
    note: 'AKU TIDAK TUTUP MATA. (Ia minta dipangku, pertama kali sejak neneknya pergi. Katanya supaya saya tidak takut. Ibu Kenanga.)',
    slipped: {
      thanks: 'Yang ini boleh, ya? Bacanya sama Ibu.',
      note: 'TERNYATA BOLEH. (Kami menangis berdua, lalu ia bertanya banyak sekali tentang neneknya. Ibu Kenanga.)',
    },
    miss: 'Aku mau buku anak kecil yang bikin deg-degan. Atau buku anak kecil yang sedih. Sedikit saja.',
  },
  tornLecturer: {
    name: 'Dr. Fachrul',
    ask: 'Untuk bahan kuliah: bagaimana orang zaman dulu berniaga. Saya sudah seminar di dua puluh kota, dan anehnya yang saya ingat cuma jalannya dan makannya. Coba ada yang menulis itu. Tidak ilmiah, tentu.',
    thanks: 'Ada tahunnya, ada angkanya. Mahasiswa akan menderita dengan baik.',
    note: 'Saya bacakan satu bagian. Mahasiswa di baris belakang bangun dan bertanya, “Terus uangnya bagaimana, Pak?” Dua belas tahun saya menunggu “terus”.',
    slipped: {
      thanks: 'Jalan jauh sambil mengunyah. Ini, ehm, studi lapangan.',
      note: 'Saya mulai menulis lagi, di belakang undangan seminar. Bab satu: nasi bungkus di bus ke Palu. Tanpa satu pun catatan kaki.',
    },
    miss: 'Saya perlu sejarah tentang uang dan dagang. Atau bacaan dewasa tentang perjalanan dan makanan.',
  },
  tornFamilyTree: {
    name: 'Dayang Rusmini',
    ask: 'Aku disuruh menyusun silsilah, jadi perlu contoh kisah keluarga zaman dulu. Umur 28, selalu aku yang kena. Maunya sih jalan kaki jauh sekali, ditemani hewan saja. Hewan tak punya arisan.',
    thanks: 'Oh, leluhur orang bisa seseru ini. Jangan-jangan punyaku juga.',
    note: 'Nenek kuwawancarai sampai malam. Ternyata buyutku pernah kabur dari rumah naik rakit. Namanya kutulis paling besar.',
    slipped: {
      thanks: 'Jauh, dan teman jalannya tak bisa bertanya kapan nikah.',
      note: 'Silsilahnya kuoper ke sepupu. Minggu aku jalan sebelas kilo ke hulu, dan seekor anjing kampung ikut dari kilo kedua. Kami tak membahas apa pun.',
    },
    miss: 'Aku perlu kisah keluarga di masa lampau. Atau perjalanan jauh bersama binatang. Bacaan dewasa, ya.',
  },
  tornWaitingRoom: {
    name: 'Nini Galuh',
    ask: 'Buat antre di puskesmas: kasus yang ketebak sebelum nomor saya dipanggil. Dulu Kai yang mengantar. Kursi sebelah masih suka hangat, lo. Apa orang yang sudah tiada bisa tetap sayang, ya? Ah, melantur.',
    thanks: 'Tipis, dan ada yang harus ditebak. Nomor 47 siap.',
    note: 'Seruang tunggu ikut menebak. Waktu nomor saya dipanggil, saya persilakan nomor 48 duluan. Kami janjian kontrol di hari yang sama.',
    slipped: {
      thanks: 'Jadi bukan saya yang melantur.',
      note: 'Saya baca di ruang tunggu, agak dimiringkan ke kursi sebelah. Dia dulu memang suka menumpang baca.',
    },
    miss: 'Saya minta teka-teki yang tipis, bukan buku cucu. Atau kisah arwah yang masih mencintai.',
  },
};
