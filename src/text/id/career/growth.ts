import type { AchievementId } from '../../../sim/career/content/achievements.ts';
import type { Campaign } from '../../../sim/career/content/campaigns.ts';
import type { Effect, PieceId } from '../../../sim/career/content/furniture.ts';
import type { SectionId } from '../../../sim/career/content/sections.ts';
import type { ShelfStat, UpgradeId } from '../../../sim/career/content/upgrades.ts';
import { decimal, percent } from '../../amounts.ts';
import { rupiah } from '../../numbers.ts';

export const growthText = {
  level: (level: number): string => `Level ${level}`,
  nextLevel: (balance: number): string => `Naik bila saldo saat tutup ${rupiah(balance)} atau lebih.`,
  opensNext: (things: string): string => `Berikutnya: ${things}.`,
  levelUp: (level: number): string => `Naik ke level ${level}!`,
  opened: (level: number, things: string): string => `Level ${level}! Terbuka: ${things}.`,
  cashierNumber: (number: number): string => (number === 1 ? 'Kasir pertama' : `Kasir ke-${number}`),
  places: { home: 'Rumah', town: 'Kota', extensions: 'Perluasan toko' },
  priceTierNumber: (number: number): string => `Pajangan tingkat ${number}`,
  tierNumber: (number: number): string => `Rak tingkat ${number}`,
  toGrowth: 'Kembangkan',
  topics: 'Yang bisa dikembangkan',
  tabs: { rak: 'Rak', tim: 'Tim & iklan', perabot: 'Perabot', ruang: 'Ruang', prestasi: 'Prestasi' },
  highest: 'Sudah mentok',
  change: (from: string, to: string): string => `${from} → ${to}`,

  sells: (daily: number, hourly: number): string => `Laku ±${daily} sehari, ±${decimal(hourly)} per jam`,
  tier: (tier: number, tiers: number): string => `tingkat ${tier} dari ${tiers}`,
  upgrades: { price: 'Pajangan', refill: 'Isi ulang', capacity: 'Muatan' } satisfies Record<UpgradeId, string>,
  stats: {
    premium: (change: string): string => `Harga ${change}, peminat tetap`,
    refill: (change: string): string => `Terisi sendiri ${change} per jam`,
    capacity: (change: string): string => `Muat ${change}`,
  } satisfies Record<ShelfStat, unknown>,

  sections: {
    title: 'Bagian baru',
    help: (visitors: number, rent: number): string =>
      `Tiap bagian menambah ${percent(visitors)} pengunjung, dan ${rupiah(rent)} sewa sehari.`,
    details: {
      bread: 'Sekitar empat dari sepuluh pembeli ikut mengambil roti.',
      gadgets: 'E-reader dan lampu baca: jarang dicari, besar untungnya.',
    } satisfies Record<SectionId, string>,
  },

  staff: {
    title: 'Kasir',
    help: (minutes: number, wage: number): string =>
      `Melayani antrean sendiri, ${minutes} menit per pelanggan. Gaji ${rupiah(wage)} sehari.`,
    hired: (count: number): string => (count ? `${count} kasir bekerja` : 'Belum ada kasir'),
    hire: 'Rekrut kasir',
    letGo: 'Berhentikan',
  },

  marketing: {
    title: 'Iklan',
    fromToday: 'Berlaku tiap hari mulai hari ini, dan dibayar saat tutup.',
    fromTomorrow: 'Berlaku tiap hari mulai besok, dan dibayar saat tutup.',
    names: { none: 'Tanpa iklan', flyers: 'Selebaran', radio: 'Iklan radio', festival: 'Pekan baca' } satisfies Record<
      Campaign['id'],
      string
    >,
    effect: (share: number, price: number): string => `+${percent(share)} pengunjung, ${rupiah(price)} sehari`,
    wasted: (count: number): string => `Toko terlalu ramai: ±${count} pengunjung tambahan sehari tak kebagian tempat.`,
    choose: 'Pilih',
    chosen: 'Dipilih',
  },

  furniture: {
    title: 'Perabot',
    help: 'Pilih perabot, lalu ketuk tempatnya di toko.',
    names: {
      plant: 'Tanaman pot',
      chair: 'Kursi baca',
      chalkboard: 'Papan kapur',
      cart: 'Troli buku pilihan',
      cat: 'Kucing toko',
      gramophone: 'Gramofon',
      globe: 'Bola dunia antik',
    } satisfies Record<PieceId, string>,
    effects: {
      patience: (by: number): string => `Pelanggan sabar ${by} menit lebih lama`,
      satisfaction: (by: number): string => `Pelanggan lebih puas, +${decimal(by)}`,
      visitors: (by: number): string => `Pengunjung +${percent(by)}`,
      buyChance: (by: number): string => `Pembeli +${percent(by)}`,
      ornament: (): string => 'Tak ada gunanya, tapi bagus',
    } satisfies Record<Effect, unknown>,
    move: 'Pindahkan',
    where: (name: string): string => `${name} mau ditaruh di mana?`,
    place: (number: number, standing: string): string => `Tempat ${number}${standing && `: ${standing}`}`,
  },

  achievements: {
    title: (achieved: number, all: number): string => `Prestasi ${achieved} / ${all}`,
    done: 'Tercapai',
    earned: (names: string): string => `Prestasi baru: ${names}.`,
    names: {
      firstSale: 'Penglaris',
      wordOfMouth: 'Dari mulut ke mulut',
      everyoneKnows: 'Siapa yang tak kenal',
      rightHands: 'Jodoh pertama',
      readersFriend: 'Mak comblang buku',
      wellStocked: 'Kutu buku',
      wholeCatalogue: 'Semua sudah pulang',
      anasPages: 'Tulisan tangan Ana',
      firstWeek: 'Sepekan',
      firstMonth: 'Sebulan penuh',
      wellLiked: 'Disukai',
      beloved: 'Disayangi',
      goodDay: 'Hari baik',
      goldenDay: 'Hari emas',
      fullHouse: 'Laris manis',
      smoothDay: 'Lancar jaya',
      clockwork: 'Tanpa cela',
      bigTill: 'Laci penuh',
      established: 'Mapan',
      landmark: 'Ikon kota',
      tinkerer: 'Paku pertama',
      carpenter: 'Tukang kayu',
      department: 'Serba ada',
      team: 'Gotong royong',
      cosy: 'Betah',
      handmade: 'Buatan tangan',
      homeCook: 'Tangan dingin',
      fullTown: 'Lembah yang ramai',
      listener: 'Pendengar setia',
      collector: 'Penjaga kenangan',
      rockBottom: 'Dasar bukit',
    } satisfies Record<AchievementId, string>,
  },
};
