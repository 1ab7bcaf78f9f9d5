/** The parts of a report of what was given. Counts come with their sign. */
export const gainText = {
  copies: (count: string, shelf: string): string => `${count} buku ${shelf}`,
  title: (name: string): string => `judul baru: ${name}`,
  loyalReaders: (count: string): string => `${count} pembaca setia`,
  energy: (count: string): string => `tenaga ${count}`,
  mood: (count: string): string => `suasana hati ${count}`,
  moodFull: 'suasana hatimu sudah penuh',
  hearts: (count: string, whom: string): string => `${count} hati dari ${whom}`,
  heartsKept: (count: number, whom: string): string =>
    `${count} hati dari ${whom} menunggu sampai permintaan bukunya terpenuhi`,
  residents: (count: number): string => `${count} warga`,
};
