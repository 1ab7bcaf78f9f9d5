import type { HiddenPlace } from '../../../sim/career/content/mine-levels.ts';
import type { RareTitleId } from '../../../sim/career/content/titles.ts';

type Sight = readonly [name: string, seen: string];

interface RiddleText {
  /** In the order of their places in the picture. Between them they give the answer. */
  readonly sights: readonly [Sight, Sight, Sight];
  readonly ask: string;
  /** `RIDDLES` names these by their places, so their order is fixed. */
  readonly choices: readonly string[];
  readonly solved: string;
}

export const undergroundText = {
  lookAround: 'Ketuk benda-benda di gambar untuk memeriksanya.',
  riddle: 'Teka-teki',
  startOver: 'Ulangi',
  wordSpreads: (gains: string): string => `Ceritanya sampai ke toko: ${gains}.`,
  cards: {
    title: 'Kartu katalog Ana',
    detail: (trait: string | undefined, count: number): string =>
      `Catatannya tentang ${trait ? `tiap buku “${trait}”` : 'semua buku'}. ${count ? `${count} judulmu bisa dikenali tanpa membacanya.` : 'Kembalilah kalau ada judul baru.'}`,
    button: 'Baca kartu',
    done: (count: number): string => `Isi ${count} judul kini kamu kenal.`,
  },
  shower: {
    detail: (gains: string): string => `Airnya masih hangat. Sekali sehari: ${gains}.`,
    button: 'Mandi',
  },
  suit: (percent: number): string => `Baju tambang Ana pas di badanmu: peluang +${percent}% sampai ke dasar.`,

  riddles: {
    grove: {
      sights: [
        [
          'Pipa udara',
          'Empat pipa, bergambar bulan, hujan, angin, dan bintang. Ada tulisan kapur: “Ketuk menurut tembang Ijah.”',
        ],
        [
          'Pohon besar',
          'Terukir di kulitnya: “Tidurlah, Nak. Yang tak kelihatan datang paling dulu, menutupkan jendelamu.”',
        ],
        ['Kolam', 'Di batu tepinya: “Yang seribu menyusul yang satu. Yang basah tak diajak, nanti kamu mengompol.”'],
      ],
      ask: 'Ketuk tiga pipa, berurutan.',
      choices: ['Bulan', 'Hujan', 'Angin', 'Bintang'],
      solved:
        'Pipa-pipa itu meneruskan tembangnya sendiri. Jauh di atas, seorang bayi berhenti menangis. Sebuah kaleng jatuh dari dahan.',
    },
    catacombs: {
      sights: [
        [
          'Helm bersih',
          'Punya Darmo, suami Marsih. Kamu lap debunya. Di dalamnya: “Taruh aku di antara Karto dan Sastro. Mereka suka bertengkar.”',
        ],
        ['Guci', 'Berisi pesan Koh Lim: “Aku di sebelah Sastro. Urusan upah belum selesai.”'],
        [
          'Meja batu',
          'Empat keping nama jatuh dari pakunya. Aturan regu: “Yang masih meminjam buku berjalan paling depan.”',
        ],
      ],
      ask: 'Gantung keempat keping, dari yang paling depan.',
      choices: ['Sastro', 'Karto', 'Lim', 'Darmo'],
      solved: 'Semua lilin menegak, seperti menjawab absen. Laci meja batu itu bergeser terbuka.',
    },
    bones: {
      sights: [
        [
          'Tengkorak',
          'Label Ana: “Jalannya seperti ayam, bukan kerbau. Tangannya jangan dihitung; memegang buku saja tak sampai.”',
        ],
        [
          'Rusuk',
          'Tempat tidur siang Ana. Tiap rusuk ia namai menurut hari, dan habis tepat di Jumat. Mulainya Senin.',
        ],
        [
          'Sarang',
          'Telur-telurnya diberi nama Pagi, Siang, dan Senja. Di bawahnya ada kaleng biskuit bergembok angka.',
        ],
      ],
      ask: 'Di gembok kaleng tertulis: “Telur, rusuk, kaki.”',
      choices: ['1', '2', '3', '4', '5'],
      solved: 'Klik. Seperti semua kaleng biskuit di negeri ini, isinya bukan biskuit.',
    },
    bunker: {
      sights: [
        [
          'Loker',
          'Baju tambang Ana tampak dari kisinya. Kuncinya tersambung ke monitor. Ada tempelan: “Kata terakhir: saat ayam berkokok.”',
        ],
        ['Monitor', 'Huruf hijau berkedip: “SANDI TIGA KATA. Cuma itu nasihatku. Dengarkan kasetnya sampai habis.”'],
        ['Pancuran', 'Uapnya memunculkan tulisan jari di ubin: “Kata pertama: lawannya tutup.”'],
      ],
      ask: 'Masukkan sandi ke monitor.',
      choices: ['tiap', 'jangan', 'buku', 'buka', 'pagi', 'malam'],
      solved:
        'Loker terbuka, dan judul demi judul bergulir di layar. Ia ternyata menyalin katalognya. Baris terakhir: “Jangan bilang siapa-siapa aku rajin.”',
    },
  } satisfies Record<HiddenPlace, RiddleText>,

  envelopes: {
    title: 'Cerita di amplop gaji',
    name: (part: number): string => `Amplop gaji ke-${part}`,
    help: 'Dulu Ana menyelipkan cerita bersambung di amplop gaji. Yang kamu temukan ditempel di toko, dan ada yang datang menunggu lanjutannya.',
    next: (level: number): string => `Lanjutannya ada di kedalaman ${level}.`,
    pinnedUp: (gains: string): string => `Ditempel di toko: ${gains}`,
    parts: [
      '“Pada suatu hari Sarmin menggali, dan beliungnya mengenai sebuah pintu.” Di pinggirnya, dengan pensil: “Terus?”',
      '“Ia mengetuk, sebab ibunya mendidiknya dengan baik. Dari dalam ada yang batuk.”',
      '“Di balik pintu ada laut. Lengkap, dengan mercusuar.” Pensil: “Bohong. Terus?”',
      '“Penjaga mercusuar, seorang perempuan, bertanya apakah di atas masih ada hari Minggu.”',
      '“Masih, kata Sarmin, tapi pendek. Perempuan itu tertawa, dan air pun pasang.” Pensil: “Nah.”',
      '“Tiap istirahat ia membawakan sesuatu dari atas: jambu, koran, bau hujan.”',
      '“Mandor curiga. Sepatu Sarmin selalu asin.” Tinta merah: “Mandornya jangan dibikin jahat. Sastro.”',
      '“Mandor, yang sebenarnya berhati lembut, membuntutinya.” Tinta merah: “Terima kasih.”',
      '“Melihat laut, Mandor duduk dan menangis. Ia ternyata anak nelayan.”',
      '“Lalu kantor pusat menyuruh lorong itu ditimbun.” Pensil: “Ana, gaji boleh telat. Ini jangan.”',
      '“Seluruh regu mendadak lupa cara memegang sekop. Dokter bingung.”',
      '“Tujuh malam mereka mengangkut laut itu ke atas, seember demi seember.”',
      '“Pada ember terakhir, perempuan itu takut. Ia belum pernah melihat langit.”',
      '“Seperti laut, kata Sarmin, hanya tak perlu berenang.” Amplop yang ini pernah basah.',
      '“Mereka naik pada hari Minggu. Tamat.” Di bawahnya, empat puluh tulisan tangan: “Ada lagi?”',
    ],
  },

  tapes: {
    title: 'Sisi B',
    help: (found: number, all: number): string =>
      `Ana merekam satu jawaban untuk tiap halamannya. Kamu membawa ${found} dari ${all}.`,
    play: 'Putar',
    answers: {
      laGaligo: 'Jadi kamu sudah mengetuk semua pintu itu. Nah, itulah penggalanku. Bukan buku; kamu.',
      hangTuah: 'Kalau Gono ikut mendengar: Tuah ada benarnya. Sedikit. Mejanya tetap tidak kukembalikan.',
      panji: 'Cerita Sarmin itu tak kurencanakan tamatnya. Coretan merekalah yang menuntunku. Pembaca selalu begitu.',
      sriTanjung: 'Marsih tinggal di Kaliwatu. Aku tak pernah berani. Kirimi dia yang lucu, ya? Yang lucu saja.',
      kancil: 'Ratmi masih berutang satu kue. Jangan ditagih. Selama belum lunas, ia akan terus memanggang.',
      kabayan: 'Aku bohong soal katalog. Coba nyalakan monitor itu. Malas juga ada batasnya.',
      seaLaw: 'Denda Koh Lim kuhitung juga: cukup untuk membeli toko ini. Bilang padanya, lunas.',
      palaceKitchen: 'Resep keempat puluh satu tidak gosong. Aminah bilang rasanya ada yang kurang.',
      moonSongs: 'Anak Ijah jadi bidan. Katanya tiap bayi ia sambut dengan tembang itu, dan ia kira itu suaraku.',
      calonArang: 'Buku anak di undakan itu pulang lewat pos, dua puluh tahun kemudian. Ada suratnya: “Masih buka?”',
      minersSongs: 'Semalam ada yang bersiul lagu pengantin di lorong. Jadi dia dengar. Syukurlah, To.',
      herbal: 'Sekarang aku tahu mau bilang apa. Telurnya menetas, dan ternyata kamu. Terima kasih sudah datang.',
    } satisfies Record<RareTitleId, string>,
  },
};
