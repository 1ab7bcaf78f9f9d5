import type { RareTitleId } from '../../../sim/career/content/titles.ts';

export interface AnaText {
  /** Tucked into each rare book. They are found in any order, so each stands alone. */
  readonly pages: Record<RareTitleId, string>;
  /** What the owner understands once all eight pages from the boxes are found. */
  readonly together: string;
  /** For a career begun before the shop had a catalogue. It comes with a parcel of titles. */
  readonly letter: Record<'title' | 'body', string>;
}

export const anaText: AnaText = {
  pages: {
    laGaligo:
      'Tak ada orang yang punya La Galigo lengkap. Tiap rumah menyimpan sepenggal, jadi mereka harus saling bertamu. Itu kutiru: judul-judul kesayanganku kulepas, satu ke tiap tangan. Toko jadi lowong, tapi orang punya alasan mengetuk pintu. Penggalanku sendiri kusimpan di dalam bukit, sepuluh tingkat sebelum dasarnya.',
    hangTuah:
      'Gono membela Tuah, aku membela Jebat, dan kami tak bertegur sebulan. Ia berdamai dengan meminjamkan meja. Kalau kukembalikan, aku takut damainya batal. Dialah yang memegang kunci tambang. Datanglah membawa lentera buatanmu sendiri, dan dengarkan bualannya sampai habis. Separuhnya benar.',
    panji:
      'Semua orang di buku ini menyamar, jadi aku mengaku juga. Aku datang ke lembah ini sebagai juru bayar tambang. Tiap amplop gaji kuselipi sehalaman cerita, bersambung. Waktu orang menanyakan lanjutannya sebelum menghitung uang, aku berhenti dan membuka toko. Jalanku ke bawah masih rute gajian: lewat bekas lift di tingkat 20.',
    sriTanjung:
      'Buku ini pernah kuberikan kepada Marsih, sepekan sesudah suaminya tertimbun. Ia minta yang lucu; kupikir aku lebih tahu. Ia tak pernah datang lagi. Sejak itu aku mendengarkan sampai orang selesai bicara. Helm suaminya ada di ceruk tingkat 40. Kalau kamu lewat, tolong lapkan debunya. Aku selalu berhenti di situ.',
    kancil:
      'Ratmi, tujuh tahun, menyelundupkan buku ini di balik baju. Kubilang, kancil pun membayar: satu cerita, satu kue. Kue pertamanya bisa untuk memaku. Kumakan juga, tiap pekan, sampai jadi enak. Soal akal, tirulah Kancil kalau turun ke tambang: yang menghadang jarang perlu dilawan. Siulan di tingkat 6 itu kawan.',
    kabayan:
      'Aku dikira rajin, padahal muridnya Kabayan. Katalog toko tak pernah kusalin; kartunya kujadikan pembatas, lalu ikut pergi bersama bukunya. Maaf, ya. Pekerjaanmu jadi banyak. Sebagai gantinya, satu petunjuk: tempat tidur siang terbaik ada di tingkat 65, di bawah rusuk dinosaurus. Dari situ tinggal 25 lagi.',
    seaLaw:
      'Kata para nakhoda Wajo, utang harus ditagih. Hanya pasal itu yang kulanggar. Koh Lim meminjam buku ini sebelas tahun, menghafalnya, lalu memakainya untuk menawar upah seluruh regu. Menang! Mana tega aku mendenda. Ia masih betah di tingkat 82. Kalau bertemu, berarti pintuku delapan tingkat lagi.',
    palaceKitchen:
      'Dari seribu satu resep ini aku sudah mencoba empat puluh, dan menggosongkan empat puluh. Aminah memakannya tiap Kamis tanpa mengeluh, lalu meminumiku jamu sebagai balasan. Kalau tercium bau tambang dari bawah rumah, itu pintu besiku. Tak usah didobrak. Gerendelnya di sisi sana, jadi kamu harus memutar lewat bukit.',
    moonSongs:
      'Anak Yu Ijah tak mau tidur kalau ibunya dapat giliran malam. Jadi Ijah menyanyikan tembang ini dari bawah pohon-pohon ini, lewat pipa udara, dan aku memangku anaknya di ujung atas. Aku tak punya anak sendiri, tapi lenganku pernah kesemutan oleh separuh kota. Duduklah dulu. Masih 75 tingkat ke tempatku.',
    calonArang:
      'Waktu tambang ditutup, aku semarah janda ini. Ingin kukutuk semua yang pergi. Tiga hari toko kukunci. Hari keempat ada anak duduk di undakan, memeluk buku pinjaman; busnya sudah menunggu. Kubilang, bawa saja. Itu yang pertama. Marahku kutinggal di sini, di antara orang-orang sabar. Terlalu berat untuk 50 tingkat lagi.',
    minersSongs:
      'Karto meminjam dua roman dan bertanya apakah akhirnya bahagia. Kubilang, baca sendiri. Besoknya ia tak naik. Apa susahnya menjawab? Maka lagu-lagu ini kubawa turun, dan di depan cerukmu, To, kubocorkan: mereka menikah, dua-duanya. Kamu yang menemukan kertas ini, turunlah terus. Kalau ada suara dua, kamu tak tersesat.',
    herbal:
      'Semua pohon di lontar ini kutanyai soal lutut. Jawabnya sama dengan Aminah: berhentilah naik-turun tambang. Jadi ini kali terakhir. Ibu dinosaurus ini menunggui telurnya tanpa tahu siapa yang bakal keluar, dan aku mengerti dia. Aku membawa kaset kosong, 25 tingkat lagi. Belum tahu mau bilang apa kepadamu.',
  },
  together:
    'Kamu jajarkan kedelapan halaman itu, dan angka-angkanya menjadi jalan: siulan, lift, ceruk, dinosaurus, Koh Lim. Ana melepas bukunya supaya siapa pun yang mengumpulkannya harus berkenalan dengan seisi kota. Sisanya ia simpan sendiri, di sebuah bunker di tingkat 90 tambang.',
  letter: {
    title: 'Paket dari Ana',
    body: 'Untuk penjaga tokoku. Paket ini kutitipkan dengan pesan: antar kalau tokonya sudah hidup lagi. Nah, selamat! Isinya sebagian dari seratus lebih judulku; sisanya masih keluyuran. Mulai sekarang akan ada pembaca yang bertanya, “Ada saran?” Dengarkan mereka sampai selesai, lalu ambilkan satu, dari meja atau dari rak. Kalau pas, suruh tanda tangan di kartunya. Salah pilih tak apa. Aku juga sering. Ana.',
  },
};
