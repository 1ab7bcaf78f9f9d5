import type * as id from '../../id/career/residents.ts';

export const residentText: typeof id.residentText = {
  sari: { name: 'Sari', short: 'Sari', about: 'A schoolteacher who loves her garden' },
  bayu: { name: 'Bayu', short: 'Bayu', about: 'An angler, first up every morning' },
  ningsih: { name: 'Mbak Ningsih', short: 'Ningsih', about: 'A baker, taught by Bu Ratmi' },
  darto: { name: 'Pak Darto', short: 'Darto', about: 'A retired miner' },
  laras: { name: 'Laras', short: 'Laras', about: 'A keroncong singer' },
  togar: { name: 'Bang Togar', short: 'Togar', about: 'A travelling barber' },
  meilan: { name: 'Mei Lan', short: 'Mei Lan', about: 'A painter of children’s books' },
  yusuf: { name: 'Pak Yusuf', short: 'Yusuf', about: 'A stargazer' },
  wulan: { name: 'Wulan', short: 'Wulan', about: 'A batik maker' },
  made: { name: 'Pak Made', short: 'Made', about: 'A retired accountant, strong at chess' },
  rina: { name: 'Rina', short: 'Rina', about: 'The postwoman, by bicycle' },
  obet: { name: 'Obet', short: 'Obet', about: 'A ukulele player from Biak' },
  aminah: { name: 'Nek Aminah', short: 'Aminah', about: 'A maker of herbal tonics' },
  daeng: { name: 'Daeng Rewa', short: 'Daeng', about: 'Once the captain of a schooner' },
  tiur: { name: 'Tiur', short: 'Tiur', about: 'A geologist' },
  arif: { name: 'Arif', short: 'Arif', about: 'A writer who hasn’t written in years' },
};
