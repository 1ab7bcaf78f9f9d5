import { rupiah } from '../numbers.ts';

export const resultText = {
  won: {
    icon: '🏆',
    title: 'Toko berhasil!',
    detail: (target: number, days: number): string =>
      `Kamu mencapai target laba ${rupiah(target)} dalam ${days} hari dan membangun toko yang dipercaya pembaca.`,
  },
  lost: {
    icon: '📚',
    title: 'Toko masih perlu strategi',
    detail: (target: number): string =>
      `Target laba ${rupiah(target)} belum tercapai. Coba kombinasi stok dan markup yang berbeda.`,
  },
  finalProfit: 'Laba bersih akhir',
  finalReputation: 'Reputasi akhir',
  tryAgain: 'Coba strategi lain',
} as const;
