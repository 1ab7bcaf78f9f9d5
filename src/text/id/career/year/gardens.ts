import type { VillageId } from '../../../../sim/career/content/villages.ts';

interface GardenWords {
  readonly keeper: string;
  /** Each thanks for the last crate, whichever title it held, and asks for the next of `GARDEN_WANTS`. */
  readonly letters: readonly string[];
  readonly notQuite: string;
}

export const gardenText: Readonly<Record<VillageId, GardenWords>> = {
  cemara: {
    keeper: 'Ipung, kelas 3',
    letters: [
      'Terima kasih tikarnya. Sudah digelar di bawah pohon. Aku ketuanya, karena rumahku paling dekat dan Bapak sedang berlayar, jadi aku biasa mengurus. Kami minta buku tentang binatang. Di sini cuma ada ayam, dan kami sudah hafal.',
      'Buku binatangnya sampai! Tikar penuh, ada yang kebagian akar. Ibu ikut dengar sambil menampi, tapi diam saja. Sejak Bapak berangkat, Ibu belum pernah ketawa. Ada buku yang lucu sekali? Harus yang kuat.',
      'BERHASIL. Ibu ketawa sampai berasnya tumpah ke tikar. Sekarang masalahnya anak-anak besar tak mau gantian, sampai gelap. Kirim cerita hantu, biar mereka pulang sebelum magrib. Tapi harus ada atap dulu. Pohonnya sudah seram sendiri.',
      'Pondoknya bagus, buku hantunya manjur. Aku juga kena, jadi tidur dengan Ibu. Ternyata Ibu suka bangun kalau angin kencang, memikirkan kapal. Aku belum pernah lihat laut. Ada bukunya? Aku mau tahu Bapak kerja di mana.',
      'Laut ternyata lebih besar dari waduk. Bukunya kubaca di pondok sampai hafal, lalu aku tak marah lagi Bapak lama. Sekarang minta buku yang mengajari caranya, cara apa saja. Aku mau bisa sesuatu kalau Bapak pulang. Raknya sudah penuh, lho.',
      'Balainya besar, suaraku jadi dua! Buku panduannya kuikuti langkah demi langkah, dan hampir bisa. Ada kabar: kapal Bapak sudah sandar. Aku agak lupa rasanya bertiga. Tolong kirim buku tentang keluarga, buat latihan.',
      'Buku keluarganya belum tamat, Bapak keburu datang. Aku malu, jadi sembunyi di balai, pura-pura membaca. Bapak duduk di sebelahku dan tanya, sampai mana? Kubacakan. Ternyata tak perlu latihan. Ketuanya libur dulu, ya. Ipung.',
    ],
    notQuite:
      'Petinya sudah kami buka, terima kasih. Bukan yang itu, tapi kata Ibu tak boleh bilang begitu. Jadi tolong baca suratku yang terakhir sekali lagi, pelan-pelan.',
  },
  sawahan: {
    keeper: 'Pak Tarmo',
    letters: [
      'Saya Tarmo. Tani. Umur 61. Baru bisa huruf. Terima kasih tikar di bawah pohon asam. Minta buku soal tanaman. Isinya saya sudah tahu. Jadi tinggal hurufnya.',
      'Buku tanaman tamat. Pakai telunjuk. Di tikar saya paling tua dan paling lambat. Saya mau mengaku. Dulu istri memberi surat, sebelum kawin. Saya pura-pura baca. Masih saya simpan. Minta buku cinta, biar kenal kata-katanya.',
      'Buku cintanya bikin kuping panas. Saya baca di ujung tikar, menghadap sawah. Surat itu belum berani saya buka. Istri mulai curiga saya pergi terus. Minta buku soal makanan, biar ada yang bisa saya bawa pulang. Kalau bisa, atap juga.',
      'Pondoknya teduh. Buku makanan itu saya bacakan di dapur, dan istri sampai lupa mengaduk. Tapi celaka: surat yang saya simpan di lumbung hilang! Tikus tak mungkin membuka kaleng. Kirimi saya buku tentang mengusut perkara.',
      'Berkat buku teka-teki itu, saya tanyai semua orang di pondok yang sesak ini. Pelakunya istri saya. Empat puluh tahun ia tahu saya buta huruf, dan diam. Surat dikembalikan kalau saya tamat satu buku yang tebal sekali. Mohon dikirim.',
      'Buku tebal itu saya tamatkan di balai baru, tanpa telunjuk. Suratnya ternyata cuma sebaris: “Aku mau, asal sekali-sekali diajak pergi jauh.” Selama ini paling jauh ia saya ajak ke penggilingan. Tolong, buku tentang perjalanan. Segera.',
      'Buku perjalanannya kami baca berdua, lalu kunci balai saya titipkan. Surat ini ditulis di kereta. Tiap stasiun saya bacakan namanya keras-keras, dan ia pura-pura malu. Suratnya sudah saya balas, tadi, di balik karcis. Isinya bukan untukmu.',
    ],
    notQuite:
      'Peti sampai. Terima kasih. Saya eja dua kali, takut saya yang keliru. Ternyata memang lain dari yang saya minta. Tidak apa. Menanam juga kadang harus diulang.',
  },
  kaliwatu: {
    keeper: 'Narti',
    letters: [
      'Tikarnya kugelar di bawah pohon loa, sejauh mungkin dari bunyi palu. Terima kasih. Bapak, pemecah batu, bilang buku tak bisa dimakan. Batu juga, kataku. Kirimi kami buku soal uang. Aku curiga hitungan juragan truk.',
      'Buku soal uang itu membuat kami berani menghitung ulang di tikar. Truknya ternyata lebih besar daripada notanya! Upah naik. Sekarang para pemecah batu mau ikut membaca, tapi istirahatnya cuma sebatang rokok. Ada yang tipis?',
      'Yang tipis laris, tamat sebelum kopi dingin. Cuma Bapak yang duduk memunggungi tikar. Kemarin ia menemukan batu berukir di kali, dan tak tega memecahnya. Ia tak mau bertanya, jadi aku saja: ada buku tentang zaman dulu? Dan tempat yang tak berdebu?',
      'Buku zaman dulu itu hilang semalam dari pondok, lalu kembali dengan sidik jempol Bapak. Ukirannya sudah ia sikat: orang menabuh gendang. “Tukang batu juga, yang bikin,” katanya. Palunya jadi berirama. Kirimi kami buku yang ada musiknya.',
      'Sejak buku musik itu, orang memalu sambil bernyanyi. Bapak malah membeli pahat, dan mengerjakan sesuatu di balik terpal. Pondok sesak oleh orang yang mau mengintip. Tolong kirim bacaan yang lebih menegangkan daripada terpal itu.',
      'Semua sibuk menahan napas membaca kirimanmu, jadi tak ada yang melihat Bapak mengangkut karyanya ke balai baru. Bangku batu, setinggi betis, berukir. Umur lima aku sudah ikut memecah kerikil. Kami perlu buku untuk anak sekecil itu.',
      'Buku untuk si kecil sudah datang, dan bangku di balai penuh. Palu-palu mungil kini jadi pengganjal buku. Di bangku paling ujung kutemukan namaku, dipahat halus. “Telat dua puluh tahun,” kata Bapak. Aku duduk. Lututku sampai ke dagu. Pas.',
    ],
    notQuite:
      'Terima kasih kirimannya. Kata Bapak, batu bagus pun belum tentu pas di lubangnya. Yang ini belum pas dengan permintaan kami. Kami tunggu gerobak berikutnya.',
  },
};

/** One for each year in turn, read on the last night of Lebaran week. */
export const yearEndText: readonly string[] = [
  'Bus terakhir sudah turun membawa para perantau, dan stoples tinggal remah. Kamu menyapu toko pelan-pelan. Waktu pintu kamu tutup, baru terasa: entah sejak kapan bahumu tahu sendiri seberapa keras harus mendorong.',
  'Kasur-kasur tamu sudah digulung, dan lembah kembali mendengar kalinya sendiri. Tadi di terminal ada yang bertanya kapan kamu pulang kampung. Kamu sempat bingung, lalu menunjuk ke atas tanjakan, ke jendela yang lampunya lupa kamu matikan.',
  'Janur ketupat mengering di pagar. Di kereta dan kapal malam ini, buku-buku dari rakmu sedang menjauh, terselip di antara rendang dan baju kotor. Sebagian tak akan kembali. Kamu mulai mengerti Ana. Di seberang jalan, ada yang menjemur seragam.',
];
