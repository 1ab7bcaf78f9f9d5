import type { Finish } from '../../../sim/career/content/brews.ts';
import type { Classic } from '../../../sim/career/content/dishes.ts';
import type { ToolKind } from '../../../sim/career/content/materials.ts';
import type { Bed, Decor, ExtraRoom, Outfit, Room } from '../../../sim/career/content/rooms.ts';
import { rupiah } from '../../numbers.ts';

export const homeText = {
  owner: 'Pemilik toko',
  energy: (energy: number): string => `Tenaga ${energy}`,
  mood: (mood: number): string => `Suasana hati ${mood}`,
  patience: (minutes: number): string =>
    minutes ? `Pelanggan sabar ${minutes} menit lebih lama.` : 'Suasana hati di atas 50 membuat pelanggan sabar.',
  tired: 'Tidur atau makan untuk memulihkan tenaga.',

  roomsLabel: 'Ruangan',
  rooms: { bedroom: 'Kamar', workroom: 'Ruang kerja', kitchen: 'Dapur', cellar: 'Ruang bawah' } satisfies Record<
    Room,
    string
  >,
  spotsLabel: 'Isi ruangan',
  smallPrint: 'Hitung-hitungannya',
  cooking: 'Memasak',
  appliances: 'Alat dapur',
  spots: {
    bed: 'Ranjang',
    wardrobe: 'Lemari',
    smallTable: 'Meja kecil',
    largeTable: 'Meja besar',
    store: 'Peti barang',
    stove: 'Kompor',
    brazier: 'Anglo',
    oven: 'Oven',
    counter: 'Meja saji',
    fridge: 'Kulkas',
    processor: 'Blender',
    recipeBook: 'Buku resep',
    cauldron: 'Kuali',
    keepsakes: 'Kenangan',
    passage: 'Lorong',
    decor: 'Hiasan',
  },

  build: {
    details: {
      kitchen: 'Ratusan masakan untuk dimakan, dihadiahkan, atau dijual di sudut roti.',
      cellar: 'Ada kuali untuk meracik warna jilidan, dan peti untuk kenang-kenangan. Dindingnya berbunyi kopong.',
    } satisfies Record<ExtraRoom, string>,
    button: 'Bangun',
    ask: (room: string): string => `Bangun ${room.toLowerCase()}?`,
    price: (price: number): string => `Biayanya ${rupiah(price)}.`,
    confirm: 'Ya, bangun',
  },

  beds: {
    help: 'Kamu tidur saat menekan “Mulai hari baru”. Tenaga dipakai untuk membuat barang, bertamu, dan menambang.',
    names: { bag: 'Kantong tidur', wooden: 'Ranjang kayu', king: 'Ranjang besar' } satisfies Record<Bed, string>,
    effect: (energy: number, mood: number, sleeps: number): string =>
      `+${energy} tenaga${mood ? `, +${mood} suasana hati` : ''} semalam${sleeps > 1 ? '; muat berdua' : ''}`,
    inUse: 'Dipakai',
    ask: (name: string): string => `Beli ${name.toLowerCase()}?`,
    confirm: 'Ya, beli',
  },

  wardrobe: {
    help: (mood: number): string => `Ganti baju menambah ${mood} suasana hati, sekali sehari.`,
    parts: { top: 'Atasan', cloth: 'Kain', colour: 'Warna' } satisfies Record<keyof Outfit, string>,
    top: { shirt: 'Kemeja', tee: 'Kaus', dress: 'Gaun', kebaya: 'Kebaya', uniform: 'Seragam' } satisfies Record<
      Outfit['top'],
      string
    >,
    cloth: { plain: 'Polos', batik: 'Batik', stripes: 'Lurik', dots: 'Bintik' } satisfies Record<
      Outfit['cloth'],
      string
    >,
    colour: { gold: 'Kunyit', clay: 'Bata', teal: 'Telaga', plum: 'Manggis', indigo: 'Nila' } satisfies Record<
      Outfit['colour'],
      string
    >,
  },

  decor: {
    help: (mood: number): string =>
      `Tiap hiasan menambah ${mood} suasana hati setiap pagi. Pilih, lalu ketuk tempatnya.`,
    names: {
      lamp: 'Lampu berdiri',
      fern: 'Pakis',
      ladder: 'Tangga bambu',
      chest: 'Peti jati',
      jar: 'Guci',
      bookcase: 'Lemari buku',
      radio: 'Radio tua',
      rocker: 'Kursi goyang',
      puppet: 'Wayang',
      clock: 'Jam bandul',
      aquarium: 'Akuarium',
      telescope: 'Teropong',
    } satisfies Record<Decor, string>,
  },

  craft: {
    help: 'Buatanmu dijual di etalase toko.',
    button: 'Buat',
    owned: 'Sudah ada',
    makes: (count: number): string => `Sekali buat jadi ${count}.`,
    part: 'Bahan untuk jilidan halus.',
    tool: (kind: string): string => `Untuk di tambang, saat perlu ${kind}.`,
    odds: (tool: string, odds: number): string => `${tool}: peluang +${odds}%.`,
    folder: (copies: number): string => `Tiap merapikan buku lecek, ${copies} lagi terselamatkan.`,
    readingLamp: (energy: number): string => `Membaca jadi ${energy} tenaga lebih ringan.`,
    repair: 'Buku lecek',
    repairDetail: (copies: number): string =>
      `Ada saja yang terlipat dan tertindih. Sekali sehari, rapikan ${copies} untuk stok rak pilihanmu.`,
    repaired: (copies: number, shelf: string): string => `${copies} buku ${shelf} layak jual lagi.`,
    kinds: { light: 'cahaya', pick: 'beliung', rope: 'tali' } satisfies Record<ToolKind, string>,
    ask: (name: string): string => `Buat ${name.toLowerCase()}?`,
    confirm: 'Ya, buat',
    takes: (cost: string): string => `Perlu ${cost}.`,
    made: (name: string): string => `${name} selesai.`,
    map: 'Perjalanan ke dusun',
    planTrip: 'Buka peta',
  },

  kitchen: {
    way: 'Cara memasak',
    base: 'Bahan',
    flavour: 'Rasa',
    result: (portions: number, energy: number): string => `${portions} porsi, masing-masing +${energy} tenaga.`,
    lovedBy: (names: string): string => `Disukai ${names}.`,
    untried: 'Belum pernah dicoba.',
    button: 'Masak',
    discovered: (title: string): string =>
      `Ini dia, yang ada di “${title}”! Seseorang mengikuti baunya sampai ke toko, dan menanyakan bukunya.`,
    fridge: (portions: number): string => `Sisa adonan tak terbuang: sekali masak jadi ${portions} porsi.`,
    processor: (energy: number): string => `Tak perlu mengulek lagi: memasak cukup ${energy} tenaga.`,
    counter:
      'Suguhkan sepiring di pojok baca. Hari itu, tiap pembaca yang saranmu pas menambah tip seharga suguhannya.',
    setOut: 'Suguhkan',
    treat: (dish: string, day: number): string => `Suguhan hari ${day}: ${dish}.`,
    treatTip: (tip: number): string => `Tip +${rupiah(tip)} tiap saran yang pas.`,
    noDishes: 'Masak sesuatu dulu.',
  },

  recipeBook: {
    help: (cooked: number, all: number): string =>
      `${cooked} dari ${all} masakan sudah dicoba. Dua belas punya nama sendiri dan laku lebih mahal; petunjuknya terselip di buku-buku.`,
    unknown: 'Masakan tanpa nama',
    inMissingBooks: (count: number): string => `${count} petunjuk lagi ada di buku yang belum kamu punya.`,
    from: (title: string, clue: string): string => `Di pinggir “${title}”: “${clue}”`,
    again: 'Siapkan',
    clues: {
      'cassava.steamed.coconut': 'Umbi termurah, diuapi, lalu dihujani parutan putih. Boleh diutang.',
      'cassava.fried.chilli': 'Ujian bagi mantu: ubi kayu, minyak panas, dan air mata.',
      'banana.steamed.pandan': 'Buah sesisir, berselimut daun wangi, mandi uap. Oma menunggu.',
      'banana.grilled.palmSugar': 'Di Losari buahnya dijepit di atas bara, lalu disiram nira kental.',
      'banana.fried.chocolate': 'Senjata warung seberang: kuning di dalam, lelehannya gelap, berminyak.',
      'sweetPotato.baked.palmSugar': 'Umbi manis masuk oven sebelum subuh, dan keluar menangis nira.',
      'corn.steamed.cheese': 'Biji kuning diuapi, ditaburi parutan kuning. Ayah mencuci parutannya.',
      'taro.steamed.cheese': 'Seribu kotak dari Kota Hujan: umbi ungu, dandang, taburan asin.',
      'breadfruit.grilled.coconut': 'Buah bulat hijau dilempar ke bara, dicocol santan. Tanpa kecap.',
      'toast.baked.palmSugar': 'Korban terakhir makan adonan terigu dari oven, cokelat karena nira.',
      'stickyRice.steamed.palmSugar': 'Sepupu Klepon: lengket, segitiga, dari dandang, mandi kinca.',
      'stickyRice.grilled.coconut': 'Teman rendang Amak: beras lengket dan santan, dalam bambu di tepi api.',
    } satisfies Record<Classic, string>,
  },

  cauldron: {
    finish: 'Racikan',
    ore: 'Bijih',
    tint: 'Pewarna',
    button: 'Racik',
    use: (binds: string, buyer: string, days: number): string =>
      `Untuk menjilid ${binds}. ${buyer} menjemputnya dalam ${days} hari.`,
    suits: (one: string, other: string): string => `Warnanya pas untuk buku: ${one}, ${other}.`,
    binds: {
      ink: 'novel',
      dye: 'buku anak',
      wax: 'buku bisnis',
      marbling: 'kisah cinta',
      gilding: 'buku langka',
    } satisfies Record<Finish, string>,
  },

  bindery: {
    title: 'Jilidan khusus',
    help: (places: number): string =>
      `Jilid satu judul dengan racikan dari kuali, paling banyak ${places} sekaligus. Warna yang pas dengan isinya lebih mahal; begitu juga kertas daluang.`,
    price: (plain: number, suited: number): string => `Laku ${rupiah(plain)}, atau ${rupiah(suited)} kalau pas.`,
    button: 'Jilid',
    waiting: (buyer: string, day: number, price: number): string =>
      `${buyer} datang hari ${day}, membawa ${rupiah(price)}.`,
    suited: 'Warnanya pas dengan isinya.',
    unsuited: 'Rapi, walau warnanya bercerita lain.',
  },

  chest: {
    title: 'Milikku sendiri',
    help: (every: number, most: number, now: number): string =>
      `Isi peti ini tak akan terjual atau terpakai. Tiap ${every} macam isinya menambah 1 suasana hati di pagi hari, sampai ${most}. Sekarang +${now}.`,
    tabs: { keepsakes: 'Temuan', letters: 'Surat', finds: 'Selipan', things: 'Pusaka' },
    found: (count: number, all: number): string => `${count} dari ${all} selipan dari kardus loak.`,
    notes: 'Buku tamu cepat penuh. Salin yang ingin kamu ingat.',
    noThings: 'Buatan terbaikmu, atau sebutir intan, bisa disimpan di sini.',
    stow: 'Masukkan',
    takeOut: 'Keluarkan',
    held: (inChest: number, inStore: number): string => `${inChest} di sini, ${inStore} di peti barang.`,
  },

  store: {
    help: 'Buatanmu dijual di etalase, dan masakan di sudut roti, kecuali kamu simpan.',
    larder: 'Bekal',
    meals: (meals: number, most: number): string => `Hari ini sudah makan ${meals} dari ${most} kali.`,
    empty: 'Petinya masih kosong.',
    sold: (count: number): string => `Sejauh ini ${count} buatanmu sudah laku.`,
    onSale: (price: number): string => `Dijual ${rupiah(price)}.`,
    kept: 'Disimpan, tidak dijual.',
    reserved: 'Tidak dijual, sebab ada yang menantikannya.',
    material: 'Bahan.',
    noCorner: 'Baru bisa dijual setelah ada sudut roti.',
    food: (energy: number): string => `+${energy} tenaga.`,
    keep: 'Simpan',
    sell: 'Jual',
    eat: 'Makan',
  },

  keepsakes: {
    help: (percent: number): string => `Ceritanya tersebar: tiap kenang-kenangan menambah ${percent}% pengunjung toko.`,
    unknown: 'Belum ditemukan',
    inMine: (level: number): string => `Ada di kedalaman ${level}.`,
    inVillage: 'Ada di salah satu dusun.',
  },

  passage: {
    shut: 'Di balik rak ada pintu besi, terkunci dari sisi sana. Angin yang lewat berbau tambang.',
    open: 'Lorong Ana menurun jauh, langsung ke bunker.',
    enter: 'Turun ke bunker',
  },
};
