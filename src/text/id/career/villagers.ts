import type { VillagerId } from '../../../sim/career/content/villagers.ts';

interface VillagerText {
  readonly about: string;
  readonly asks: readonly [string, string];
  /** What each request that is met brings back. */
  readonly letters: readonly [string, string];
}

export const villagerText: Record<VillagerId, VillagerText> = {
  ujang: {
    about: 'Penggembala, sembilan tahun',
    asks: [
      'Si Jalu, kerbauku, susah tidur. Ada cerita tentang sebangsanya, yang adem?',
      'Telur kami hilang terus. Aku mau belajar dari binatang yang bisa membongkar perkara.',
    ],
    letters: [
      'Si Jalu tidur di halaman tiga. Aku di halaman empat.',
      'Pelakunya ketemu. Aki Karna. Katanya disuruh hantu.',
    ],
  },
  euis: {
    about: 'Guru untuk enam kelas sekaligus',
    asks: [
      'Murid kelas satu saya belum pernah melihat ombak. Tolong kirimkan sedikit.',
      'Si kecil-kecil ini mengira zaman dulu itu waktu saya muda. Ada yang bisa meluruskan?',
    ],
    letters: [
      'Sekarang parit sekolah bernama Samudra Hindia.',
      'Mereka sudah paham. Kini saya ditanya apakah ikut membangun candi.',
    ],
  },
  karna: {
    about: 'Peronda yang tak takut apa-apa',
    asks: [
      'Aki suka ketiduran di pos. Kirim yang ada dedemitnya, yang bikin jantung berdebar.',
      'Yang kemarin terlalu manjur. Masih mau dedemit, tapi yang bisa ditertawakan.',
    ],
    letters: [
      'Tiga malam Aki tak berkedip. Dusun aman sekali.',
      'Sekarang kalau ada yang cekikikan di pohon, Aki ikut.',
    ],
  },
  painem: {
    about: 'Penjaga lumbung',
    asks: [
      'Menunggu padi kering itu lama. Minta kisah asmara yang tak habis sampai panen.',
      'Mata Mbok bengkak. Asmara lagi, tapi yang bikin ngakak, jangan ada tangis.',
    ],
    letters: [
      'Padinya kering, Mbok yang basah.',
      'Burung pipit kabur semua mendengar Mbok tertawa. Orang-orangan sawah menganggur.',
    ],
  },
  joko: {
    about: 'Sarjana yang pulang bertani',
    asks: [
      'Saya suka tanaman dan suka menebak pelaku. Mustahil ada dua-duanya, ya?',
      'Empat tahun kuliah, cabai saya tetap mati. Ada panduan menanam yang sungguhan?',
    ],
    letters: [
      'Ternyata ada! Sekarang saya mencurigai pohon nangka.',
      'Tumbuh! Bapak bilang, itu kan yang ia ajarkan dari dulu.',
    ],
  },
  marsih: {
    about: 'Penjemur kertas, janda penambang',
    asks: [
      'Dari toko Ana? Dulu saya minta yang lucu, tentang orang serumah. Jangan yang sedih. Masih itu.',
      'Sekarang saya sudah kuat. Kirimkan yang seperti pilihan Ana dulu: cinta yang bikin menangis.',
    ],
    letters: [
      'Saya tertawa sampai tetangga menengok. Empat puluh tahun, pesanan saya datang juga.',
      'Bukunya benar, waktunya saja yang salah. Kalau Ana masih dengar: saya tidak marah.',
    ],
  },
  aseng: {
    about: 'Tukang cetak',
    asks: [
      'Cetakan laris, laci kosong. Ada yang mengajari cara mengurus uang?',
      'Laci sudah beres. Sekarang saya penasaran bagaimana orang zaman dulu berdagang.',
    ],
    letters: [
      'Ketemu bocornya: undangan kawin saya gratiskan semua. Tetap gratis, tapi sekarang dicatat.',
      'Mereka juga diutangi. Saya merasa punya leluhur.',
    ],
  },
};
