import type { Lack, PlainLack } from '../../sim/career/rule.ts';
import { rupiah } from '../numbers.ts';

export const lackText = {
  plain: {
    closed: 'Toko sudah tutup.',
    stillOpen: 'Tutup toko dulu.',
    customersInside: 'Masih ada pelanggan di dalam.',
    nobodyWaiting: 'Belum ada yang menunggu di kasir.',
    alreadyAsked: 'Sudah menunggu giliran.',
    shelfFull: 'Rak ini sudah penuh.',
    noBoxes: 'Kardusnya kosong. Pesan stok dulu.',
    noSuchThing: 'Itu belum ada di tokomu.',
    nothingHigher: 'Sudah yang tertinggi.',
    alreadyOwned: 'Sudah kamu miliki.',
    tillsFull: 'Semua meja kasir sudah terisi.',
    noCashier: 'Perlu seorang kasir.',
    noRoom: 'Tidak ada tempat kosong.',
    bankrupt: 'Saldo di bawah nol.',
  } satisfies Record<PlainLack, string>,
  level: (level: number): string => `Perlu level ${level}.`,
  money: (amount: number): string => `Uang kurang ${rupiah(amount)}.`,
};

export function describeLack(lack: Lack): string {
  return typeof lack === 'string' ? lackText.plain[lack] : lackText[lack.lacks](lack.amount);
}
