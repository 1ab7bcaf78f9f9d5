import type { RareTitleId } from '../../../../sim/career/content/titles.ts';

export const rareTitles: Record<RareTitleId, Record<'name' | 'author' | 'blurb', string>> = {
  laGaligo: {
    name: 'La Galigo',
    author: 'Para penyalin Bugis',
    blurb:
      'Sawerigading mengarungi samudra, negeri demi negeri, demi meminang We Cudai. Begitu panjang, belum ada orang yang memiliki seluruhnya.',
  },
  hangTuah: {
    name: 'Hikayat Hang Tuah',
    author: 'Tanpa nama',
    blurb:
      'Melaka, abad ke-15. Laksamana memimpin armada dari perang ke perang, lalu harus beradu keris dengan sahabatnya. Mendebarkan, beratus-ratus lembar.',
  },
  panji: {
    name: 'Cerita Panji',
    author: 'Tanpa nama',
    blurb:
      'Di zaman Kerajaan Kediri, seorang pangeran mengembara mencari tunangannya yang lenyap. Ke mana dia, dan siapa sebenarnya kesatria asing itu?',
  },
  calonArang: {
    name: 'Calon Arang',
    author: 'Tanpa nama',
    blurb:
      'Pada masa Raja Airlangga, seorang janda membangunkan setan-setan kuburan demi putrinya yang dihina. Lontar ini masih bikin tengkuk dingin.',
  },
  sriTanjung: {
    name: 'Sri Tanjung',
    author: 'Tanpa nama',
    blurb:
      'Difitnah, ia mati di tangan suami yang dicintainya. Arwahnya sampai di gerbang akhirat, dan sungai menjadi wangi. Sedikit lembar, banyak air mata.',
  },
  kancil: {
    name: 'Dongeng Sang Kancil',
    author: 'Tanpa nama',
    blurb:
      'Kancil menyuruh buaya berbaris untuk disensus, lalu menyeberang di punggung mereka. Belum ada anak kecil yang tak tertawa di bagian itu.',
  },
  moonSongs: {
    name: 'Tembang Terang Bulan',
    author: 'Tanpa nama',
    blurb:
      'Lagu buaian yang dicatat di keraton tahun 1870, dengan gambar kehidupan bocah masa itu. Dilantunkan lirih, masih sanggup melelapkan bayi.',
  },
  kabayan: {
    name: 'Si Kabayan',
    author: 'Tanpa nama',
    blurb:
      'Lelaki termalas di Pasundan melawan mertua yang paling tak sabar. Lelucon pendek-pendek dalam buku tipis, sebab Kabayan malas meneruskan.',
  },
  seaLaw: {
    name: 'Undang-undang Pelayaran Wajo',
    author: 'Para nakhoda Wajo',
    blurb:
      'Pedoman niaga laut dari tahun 1676: cara menetapkan ongkos muatan, membagi laba, dan menagih utang. Pasal-pasalnya masih bisa dipakai besok pagi.',
  },
  palaceKitchen: {
    name: 'Kitab Dapur Keraton',
    author: 'Juru masak keraton',
    blurb:
      'Seribu satu resep dari jamuan sultan abad ke-18, lengkap dengan takaran dan urutannya. Perlu dua abdi untuk mengangkatnya.',
  },
  herbal: {
    name: 'Lontar Taru Pramana',
    author: 'Para balian Bali',
    blurb:
      'Pohon-pohon maju bergiliran, dengan lembut mengajarkan cara menanam dan meracik daunnya sendiri. Ilmu tabib Bali berabad silam, teduh dibaca.',
  },
  minersSongs: {
    name: 'Nyanyian Orang Rantai',
    author: 'Orang rantai Sawahlunto',
    blurb:
      'Lagu para penambang paksa tahun 1890-an, untuk kawan yang tak naik lagi. Arwah mereka mengisi suara dua. Tak ada yang tamat tanpa menangis.',
  },
};
