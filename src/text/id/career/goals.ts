import type { Measure } from '../../../sim/career/goals/measures.ts';
import { decimal } from '../../amounts.ts';
import { grouped, rupiah } from '../../numbers.ts';

export const goalText: Record<Measure, (goal: number) => string> = {
  served: (goal) => `Layani ${grouped(goal)} pelanggan`,
  revenue: (goal) => `Kumpulkan omzet ${rupiah(goal)}`,
  bestProfit: (goal) => `Raih laba ${rupiah(goal)} dalam sehari`,
  busiestDay: (goal) => `Layani ${goal} pelanggan dalam sehari`,
  smoothDays: (goal) => `${goal} hari penuh tanpa rak kosong atau pelanggan kesal`,
  days: (goal) => `Buka ${goal} hari`,
  rating: (goal) => `Capai rating ${decimal(goal)}`,
  level: (goal) => `Capai level ${goal}`,
  upgrades: (goal) => `Beli ${goal} peningkatan rak`,
  sections: (goal) => `Bangun ${goal} bagian baru`,
  cashiers: (goal) => `Pekerjakan ${goal} kasir`,
  furniture: (goal) => `Miliki ${goal} perabot`,
  loyalReaders: (goal) => `Dapatkan ${goal} pembaca setia`,
  titles: (goal) => `Kenali ${goal} judul`,
  pages: (goal) => `Temukan ${goal} halaman Ana`,
  crafted: (goal) => `Buat ${goal} karya`,
  cooked: (goal) => `Masak ${goal} kali`,
  brewed: (goal) => `Racik ${goal} tinta atau prada`,
  waresSold: (goal) => `Jual ${goal} buatanmu sendiri`,
  bed: () => 'Beli ranjang',
  lantern: () => 'Buat lentera',
  residents: (goal) => `Sambut ${goal} warga`,
  gifted: (goal) => `Beri hadiah kepada ${goal} warga`,
  stories: (goal) => `Tuntaskan kisah ${goal} warga`,
  visitsAlone: (goal) => `Bertamu ${goal} kali`,
  villages: (goal) => `Kirim gerobak ke ${goal} dusun`,
  keepsakes: (goal) => `Temukan ${goal} kenang-kenangan`,
  depth: (goal) => `Turun sampai kedalaman ${goal}`,
};
