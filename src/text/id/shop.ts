import type { PerBook } from '../../sim/ten-day/books.ts';
import type { EventId } from '../../sim/ten-day/events.ts';

export interface Described {
  readonly icon: string;
  readonly title: string;
  readonly detail: string;
}

export const bookText: PerBook<Described> = {
  novel: { icon: '📖', title: 'Novel Hangat', detail: 'Cerita ringan untuk pembaca santai.' },
  business: { icon: '📊', title: 'Bisnis Praktis', detail: 'Dicari pekerja dan pemilik usaha.' },
  kids: { icon: '🧸', title: 'Petualangan Anak', detail: 'Buku warna-warni untuk keluarga.' },
};

export const eventText: Readonly<Record<EventId, Described>> = {
  rain: {
    icon: '🌧️',
    title: 'Hujan turun seharian',
    detail: 'Pengunjung berkurang, tapi pembaca yang datang cenderung membeli lebih banyak.',
  },
  influencer: { icon: '📣', title: 'Influencer datang', detail: 'Ia mengunggah toko kamu. Trafik melonjak hari ini.' },
  community: { icon: '🎁', title: 'Komunitas membaca mampir', detail: 'Klub buku lokal menyebarkan kabar baik.' },
  repair: { icon: '🛠️', title: 'Rak depan perlu diperbaiki', detail: 'Biaya perbaikan dipotong dari kas.' },
  sunny: { icon: '☀️', title: 'Cuaca cerah', detail: 'Jalanan ramai. Ini hari yang bagus untuk berjualan.' },
};
