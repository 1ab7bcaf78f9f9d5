export const sceneText = {
  stroke: (cat = 'kucing toko'): string => `Elus ${cat}`,
  /** One for each stroke, round and round. */
  purrs: (cat = 'Ia'): string[] => [
    `${cat} mendengkur tanpa membuka mata.`,
    'Dagunya diangkat sedikit. Maksudnya: sebelah sini.',
    'Satu kaki diregangkan. Pekerjaannya hari ini selesai.',
    'Dengkurnya terdengar sampai ke kasir.',
    'Tanganmu kini dijadikan bantal. Pelanggan pasti maklum.',
  ],
  newTitles: (count: number): string => (count > 1 ? `${count} judul baru!` : 'Judul baru!'),
};
