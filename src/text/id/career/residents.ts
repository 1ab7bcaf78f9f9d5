import type { ResidentId } from '../../../sim/career/content/residents.ts';

/** All that the shop needs of them. `short` is for a door plate. What they say is in `voices.ts`. */
export const residentText: Record<ResidentId, Readonly<Record<'name' | 'short' | 'about', string>>> = {
  sari: { name: 'Sari', short: 'Sari', about: 'Guru SD yang gemar berkebun' },
  bayu: { name: 'Bayu', short: 'Bayu', about: 'Pemancing yang bangun paling pagi' },
  ningsih: { name: 'Mbak Ningsih', short: 'Ningsih', about: 'Pembuat kue, murid Bu Ratmi' },
  darto: { name: 'Pak Darto', short: 'Darto', about: 'Pensiunan penambang' },
  laras: { name: 'Laras', short: 'Laras', about: 'Penyanyi keroncong' },
  togar: { name: 'Bang Togar', short: 'Togar', about: 'Tukang pangkas keliling' },
  meilan: { name: 'Mei Lan', short: 'Mei Lan', about: 'Pelukis buku anak' },
  yusuf: { name: 'Pak Yusuf', short: 'Yusuf', about: 'Pengamat bintang' },
  wulan: { name: 'Wulan', short: 'Wulan', about: 'Pembatik' },
  made: { name: 'Pak Made', short: 'Made', about: 'Pensiunan akuntan, jago catur' },
  rina: { name: 'Rina', short: 'Rina', about: 'Pengantar pos bersepeda' },
  obet: { name: 'Obet', short: 'Obet', about: 'Pemain ukulele dari Biak' },
  aminah: { name: 'Nek Aminah', short: 'Aminah', about: 'Peracik jamu' },
  daeng: { name: 'Daeng Rewa', short: 'Daeng', about: 'Bekas nakhoda pinisi' },
  tiur: { name: 'Tiur', short: 'Tiur', about: 'Ahli geologi' },
  arif: { name: 'Arif', short: 'Arif', about: 'Penulis yang lama tak menulis' },
};
