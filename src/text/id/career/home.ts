import type { ToolKind } from '../../../sim/career/content/materials.ts';
import type { Bed, Decor, Extension, Outfit, Room } from '../../../sim/career/content/rooms.ts';
import { rupiah } from '../../numbers.ts';

export const homeText = {
  owner: 'Pemilik toko',
  energy: (energy: number): string => `Tenaga ${energy}`,
  mood: (mood: number): string => `Suasana hati ${mood}`,
  patience: (minutes: number): string =>
    minutes ? `Pelanggan sabar ${minutes} menit lebih lama.` : 'Suasana hati di atas 50 membuat pelanggan sabar.',
  tired: 'Tidur atau makan untuk memulihkan tenaga.',

  roomsLabel: 'Ruangan',
  rooms: { bedroom: 'Kamar', workroom: 'Ruang kerja', kitchen: 'Dapur', cellar: 'Rubanah' } satisfies Record<
    Room,
    string
  >,
  spotsLabel: 'Isi ruangan',
  spots: {
    bed: 'Ranjang',
    wardrobe: 'Lemari',
    smallTable: 'Meja kecil',
    largeTable: 'Meja besar',
    store: 'Peti barang',
    stove: 'Kompor',
    brazier: 'Anglo',
    oven: 'Oven',
    cauldron: 'Kuali',
    keepsakes: 'Kenangan',
    passage: 'Lorong',
    decor: 'Hiasan',
  },

  build: {
    details: {
      kitchen: 'Ratusan masakan untuk dimakan, dihadiahkan, atau dijual di sudut roti.',
      cellar:
        'Ruang bawah tanah: racik tinta dan prada untuk etalase, dan simpan kenang-kenangan. Dindingnya berbunyi kopong.',
    } satisfies Record<Extension, string>,
    button: 'Bangun',
    ask: (room: string): string => `Bangun ${room.toLowerCase()}?`,
    price: (price: number): string => `Biayanya ${rupiah(price)}.`,
    confirm: 'Ya, bangun',
  },

  beds: {
    help: 'Kamu tidur saat menekan “Mulai hari baru”. Tenaga dipakai untuk berkarya, bertamu, dan menambang.',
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
    help: 'Hasil karyamu dijual di etalase toko.',
    toolsHelp: 'Alat membantumu di tambang.',
    button: 'Buat',
    owned: 'Sudah ada',
    sells: (count: number, price: number): string =>
      count > 1 ? `Sekali buat jadi ${count}, dijual ${rupiah(price)} per buah.` : `Dijual ${rupiah(price)}.`,
    part: 'Bahan untuk jilidan halus.',
    tool: (kind: string, odds: number): string => `Peluang +${odds}% saat memakai ${kind}.`,
    kinds: { light: 'cahaya', pick: 'beliung', rope: 'tali' } satisfies Record<ToolKind, string>,
    ask: (name: string): string => `Buat ${name.toLowerCase()}?`,
    confirm: 'Ya, buat',
    takes: (cost: string): string => `Perlu ${cost}.`,
    made: (name: string): string => `${name} selesai.`,
    map: 'Perjalanan ke dusun',
    planTrip: 'Buka peta',
  },

  kitchen: {
    help: 'Pilih cara, bahan, dan rasa. Masakan bisa dimakan, dihadiahkan, atau dijual di sudut roti.',
    way: 'Cara memasak',
    base: 'Bahan',
    flavour: 'Rasa',
    result: (portions: number, energy: number, price: number): string =>
      `${portions} porsi, masing-masing +${energy} tenaga atau laku ${rupiah(price)}.`,
    lovedBy: (names: string): string => `Disukai ${names}.`,
    button: 'Masak',
  },

  cauldron: {
    help: 'Tinta dan prada dijual di etalase. Prada juga menghias edisi termahal.',
    finish: 'Racikan',
    ore: 'Bijih',
    tint: 'Pewarna',
    button: 'Racik',
  },

  store: {
    help: 'Karya dijual di etalase, dan masakan di sudut roti, kecuali kamu simpan.',
    larder: 'Bekal',
    meals: (meals: number, most: number): string => `Hari ini sudah makan ${meals} dari ${most} kali.`,
    empty: 'Petinya masih kosong.',
    sold: (count: number): string => `Sejauh ini ${count} buatanmu sudah laku.`,
    onSale: (price: number): string => `Dijual ${rupiah(price)}.`,
    kept: 'Disimpan, tidak dijual.',
    reserved: 'Disisihkan, sebab ada yang menantikannya.',
    material: 'Bahan untuk berkarya.',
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
