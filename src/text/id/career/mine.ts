import type { Keepsake } from '../../../sim/career/content/keepsakes.ts';
import type { Encounter, Machine, Spirit } from '../../../sim/career/content/mine-levels.ts';

export const mineText = {
  back: 'Kembali ke tambang',
  depth: (depth: number, all: number): string => `Kedalaman ${depth} / ${all}`,
  help: (energy: number): string =>
    `Sekali coba perlu ${energy} tenaga. Bijihnya diolah di rumah menjadi alat dan dagangan etalase.`,
  bottom: 'Inilah dasarnya. Di dinding tertulis dengan kapur: “Sudah sampai. Sekarang pulanglah, tokomu menunggu.”',
  odds: (way: string, percent: number): string => `${way}: peluang ${percent}%.`,
  hunches: ['Nekat.', 'Untung-untungan.', 'Rasanya bisa.', 'Hampir pasti.'],
  brings: (ore: string): string => `Kalau lewat, ${ore}.`,
  helpedBy: (tool: string): string => `Dibantu ${tool.toLowerCase()}.`,
  easierWith: (kind: string): string => `Lebih mudah dengan ${kind}.`,
  try: 'Coba',
  weakness: 'Jitu!',
  readAloud: {
    title: 'Bacakan buku',
    help: 'Membacakan buku bisa sekali sehari; buku yang pas pasti berhasil.',
    button: 'Pilih',
  },
  stroll: {
    title: (levels: number): string => `${levels} tingkat mudah sekaligus`,
    detail: (energy: number): string => `Pasti lewat, sambil memungut bijih. Perlu ${energy} tenaga.`,
    button: 'Lewati',
  },
  passed: (level: number, ore: string): string => `Sampai di kedalaman ${level}, membawa ${ore}.`,
  encounters: {
    bats: {
      meets: 'Sekawanan kelelawar sedang rapat di langit-langit.',
      careful: 'Redupkan lampu, lewat pelan',
      bold: 'Berayun menembus kawanan',
      book: 'Mereka hanya mau bubar kalau ada yang bisa dinyanyikan.',
      fails: 'Rapat bubar ke arah wajahmu. Kamu mundur.',
    },
    rockfall: {
      meets: 'Reruntuhan batu menutup lorong.',
      careful: 'Panjat lewat atas',
      bold: 'Bongkar batunya',
      book: 'Pasti ada caranya, kalau saja ada petunjuk langkah demi langkah.',
      fails: 'Satu batu tersingkir, dua batu turun.',
    },
    mole: {
      meets: 'Seekor tikus tanah raksasa tidur melintang.',
      careful: 'Bangunkan dengan cahaya',
      bold: 'Gali jalan memutar',
      book: 'Ia mengigau soal makan siang.',
      fails: 'Ia menggeliat, lalu menutup jalan lebih rapat.',
    },
    flood: {
      meets: 'Lorongnya tergenang air sedingin es.',
      careful: 'Menyeberang berpegang tali',
      bold: 'Buat saluran pembuangan',
      book: 'Air ini mau surut kalau diingatkan ke mana ia mesti pulang.',
      fails: 'Basah sampai dagu, dan masih di sisi yang sama.',
    },
    spider: {
      meets: 'Seekor laba-laba besar bangga sekali pada tenunannya.',
      careful: 'Cari celah di jaringnya',
      bold: 'Jebol dinding di sampingnya',
      book: 'Ia menenun untuk seseorang yang belum berani ia sapa.',
      fails: 'Kamu tersangkut. Ia melepaskanmu sambil menghela napas.',
    },
    chasm: {
      meets: 'Jurang menganga. Gemanya menjawab terlambat.',
      careful: 'Susuri tepinya',
      bold: 'Berayun ke seberang',
      book: 'Lututmu perlu dibuat tertawa dulu.',
      fails: 'Lututmu memutuskan: belum sekarang.',
    },
    snake: {
      meets: 'Seekor ular tua membaca sebelum tidur, di tengah jalan.',
      careful: 'Turun lewat sisi lain',
      bold: 'Tawarkan lampu baca',
      book: 'Ia kesal: pelakunya sudah ketebak di bab dua.',
      fails: '“Ssst,” desisnya. Kamu minta maaf.',
    },
    golem: {
      meets: 'Penjaga batu berdiri, lupa apa yang dijaganya.',
      careful: 'Terangi kristal di dadanya',
      bold: 'Garuk punggungnya',
      book: 'Ia ingin diingatkan pada zaman dahulu.',
      fails: 'Ia berpikir lama sekali, lalu menggeleng.',
    },
  } satisfies Record<Encounter, Record<'meets' | 'careful' | 'bold' | 'book' | 'fails', string>>,

  topics: 'Isi tambang',
  tabs: { dig: 'Gali', spirits: 'Arwah', machines: 'Mesin', finds: 'Temuan' },
  dig: {
    help: 'Lorong yang sudah terbuka bisa digali tanpa rintangan.',
    detail: (level: number, ore: string, held: number): string =>
      `Mulai kedalaman ${level}. Dapat ${ore}; kamu punya ${held}.`,
    button: 'Gali',
  },
  spirits: {
    help: (min: number, max: number): string =>
      `Arwah penambang senang diberi kerja. Masing-masing mengantar ${min}–${max} bijih ke petimu tiap malam.`,
    none: (level: number): string => `Ada yang bersiul di kedalaman ${level}.`,
    names: { karto: 'Mbah Karto', ijah: 'Yu Ijah', sastro: 'Mandor Sastro', lim: 'Koh Lim' } satisfies Record<
      Spirit,
      string
    >,
    met: (name: string): string => `Kamu bertemu arwah ${name}, yang bertanya apakah ada lowongan.`,
    offer: (ore: string): string => `Ia bisa mengantar ${ore.toLowerCase()} ke petimu tiap malam, tanpa upah.`,
    resting: 'Sedang menganggur.',
    atBench: 'Membuat kertas di Kaliwatu.',
    working: (ore: string): string => `Menggali ${ore.toLowerCase()}.`,
    level: 'Kedalaman',
    levelHelp: '0 untuk istirahat',
    work: 'Beri kerja',
  },
  machines: {
    names: { lift: 'Lift', crusher: 'Pemecah batu' } satisfies Record<Machine, string>,
    lift: (from: number, to: number): string => `Turun dan menggali perlu ${to} tenaga, bukan ${from}.`,
    crusher: (more: number): string => `Tiap hasil galian bertambah ${more} bijih.`,
    built: 'Terpasang',
    build: 'Pasang',
    ask: (name: string): string => `Pasang ${name.toLowerCase()}?`,
    confirm: 'Ya, pasang',
  },

  see: 'Lihat',
  found: (place: string): string => `Kamu menemukan ${place.toLowerCase()}!`,
  hidden: {
    grove: {
      place: 'Hutan bercahaya',
      sight:
        'Di balik celah sempit tumbuh pohon-pohon yang tak pernah melihat matahari, jadi mereka membuatnya sendiri.',
      keepsake: 'Daun bercahaya',
      story:
        'Cukup terang untuk membaca satu halaman. Para penambang dulu membawanya pulang untuk anak yang takut gelap.',
    },
    catacombs: {
      place: 'Katakomba',
      sight: 'Ceruk-ceruk rapi, berisi helm dan guci. Tak seram sama sekali; lebih mirip asrama yang sedang tidur.',
      keepsake: 'Keping nama kuningan',
      story:
        'Tiap penambang menggantung kepingnya sebelum turun. Yang ini bertuliskan “Karto”, dan di baliknya: “Pinjam 2 buku.”',
    },
    bones: {
      place: 'Gua tulang purba',
      sight:
        'Seekor dinosaurus berdiri sepanjang tiga toko, masih menjaga telurnya. Ia tampak seperti terhenti di tengah cerita.',
      keepsake: 'Gigi dinosaurus',
      story: 'Sebesar pisang tanduk. Anak-anak datang ke toko untuk menanyakannya, dan pulang membawa buku.',
    },
    bunker: {
      place: 'Bunker',
      sight:
        'Deretan buku, sebuah potret, dan pemutar kaset yang tak berdebu. Pintu besi di sudut tembus ke ruang bawah rumahmu.',
      keepsake: 'Kaset Ana',
      story: 'Labelnya ditulis tangan: “Untuk yang menjaga toko sesudahku.”',
    },
    barn: {
      place: 'Kandang',
      sight: 'Hangat dan berbau jerami. Di tiangnya ada coretan tinggi badan anak-anak, dan seekor kerbau.',
      keepsake: 'Genta kerbau',
      story: 'Dulu tergantung di gerobak buku Ana. Begitu bunyinya terdengar, sekolah dusun bubar sendiri.',
    },
    granary: {
      place: 'Lumbung',
      sight: 'Ikatan padi bersusun sampai ke atap. Di tempat paling kering, warga menyimpan yang paling berharga.',
      keepsake: 'Naskah lontar',
      story: 'Catatan musim tanam dua abad, diselingi satu resep dan satu surat cinta yang tak selesai.',
    },
    workshop: {
      place: 'Bengkel cetak',
      sight: 'Lembar-lembar dijemur di atas mesin cetak kayu. Hurufnya kamu kenal: papan nama tokomu dibuat di sini.',
      keepsake: 'Cap huruf kayu',
      story: 'Huruf S dari papan nama yang pertama. Pengukirnya membuat dua, sebab yang satu terbalik.',
    },
  } satisfies Record<Keepsake, Record<'place' | 'sight' | 'keepsake' | 'story', string>>,

  diary: {
    title: 'Buku harian Ana',
    play: 'Putar kaset',
    next: 'Dengarkan lanjutannya',
    entries: [
      'Tes, tes. Ini Ana. Hari ini toko buka untuk pertama kali. Yang datang tiga orang; dua di antaranya berteduh. Aku senang sekali.',
      'Para penambang malu masuk dengan sepatu kotor. Jadi bukunya yang kubawa turun. Ruang ini sekarang perpustakaan terdalam di seluruh negeri.',
      'Tambang ditutup. Tiap pekan ada rumah yang gelap. Mereka mampir mengembalikan buku sebelum pergi, dan aku bilang: bawa saja, supaya ada alasan kembali.',
      'Lututku tak kuat lagi menuruni lorong. Kalau kamu mendengar ini, berarti lampu toko menyala lagi. Tak perlu jadi besar. Buka saja tiap pagi. Orang akan pulang ke tempat yang buka.',
    ],
  },
};
