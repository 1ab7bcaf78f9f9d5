import type { BookId } from '../../../../sim/career/content/goods.ts';
import type { WeekId } from '../../../../sim/career/content/weeks.ts';
import type { YearGoalId } from '../../../../sim/career/content/year-goals.ts';

interface WeekWords {
  readonly name: string;
  /** The week's character, from which a player can guess what sells and what doesn't. */
  readonly about: string;
  /** Read on any of the days before it starts, so it names no day. */
  readonly coming: string;
  readonly festival: { readonly name: string; readonly story: string };
}

export const weekText: Readonly<Record<WeekId, WeekWords>> = {
  school: {
    name: 'Tahun ajaran baru',
    about:
      'Bubar sekolah, orang tua memburu buku anak, panduan, dan lampu belajar tanpa menawar. Novel untuk diri sendiri? Nanti, kalau seragam sudah lunas.',
    coming: 'Penjahit lembur. Para ibu mulai mencicil daftar buku anak, dan mencoret novel dari daftarnya sendiri.',
    festival: {
      name: 'Hari pertama sekolah',
      story:
        'Semua seragam kebesaran, supaya awet sampai kelas tiga. Anak-anak kelas satu sudah berhenti menangis. Ibu mereka, yang berjejer di jendela, belum.',
    },
  },
  independence: {
    name: '17 Agustus',
    about:
      'Orang mencari novel tentang pejuang dan pelaut, dan panitia lomba selalu lapar roti. Uang usaha dan uang elektronik sudah jadi cat gapura.',
    coming: 'Penjual bendera dari Garut sudah tiba. Di pos ronda, orang mulai saling meminjam novel perjuangan.',
    festival: {
      name: 'Hari Kemerdekaan',
      story:
        'Pagi, bendera naik di lapangan tambang dan seisi pasar berdiri diam. Siang, Pak Lurah terguling di balap karung, dikalahkan tukang sapu kantornya. Merdeka!',
    },
  },
  holidays: {
    name: 'Libur kemarau',
    about:
      'Langit bersih, dan sejak pagi anak-anak sudah bosan. Mereka mau bacaan lucu yang pergi jauh. Buku bisnis tak dilirik: yang punya kantor ikut cuti.',
    coming:
      'Jati mulai meranggas. Orang kantoran mengajukan cuti, lalu ingat bahwa anak-anaknya harus diberi kesibukan.',
    festival: {
      name: 'Pasar malam',
      story:
        'Tong setan meraung, dan ombak banyu diputar dengan tenaga pemuda. Bianglala macet lagi, tapi yang di puncak tak protes: dari sana tiap rumah di lembah kelihatan lampunya.',
    },
  },
  language: {
    name: 'Bulan Bahasa',
    about:
      'Guru menugaskan resensi, dan sepulang sekolah semua berebut novel: makin tebal dan kasmaran, makin bergengsi. Membaca di layar dianggap curang.',
    coming: 'Para guru bahasa terlihat tersenyum. Murid yang berpengalaman tahu artinya: tugas membaca novel.',
    festival: {
      name: 'Sumpah Pemuda',
      story:
        'Murid-murid berbaris dalam ulos, kebaya, dan baju bodo pinjaman. Ikrarnya dibaca dalam belasan logat, dan pada “bahasa Indonesia” semuanya tiba bersamaan.',
    },
  },
  rains: {
    name: 'Musim hujan',
    about:
      'Orang belanja pagi, sebelum hujan, lalu meringkuk dengan roti hangat dan novel hantu atau detektif. Anak-anak dilarang keluar; buku mereka menunggu.',
    coming:
      'Kodok sudah gladi resik. Anak-anak bakal dikurung, dan orang dewasa mulai memikirkan roti dan cerita seram.',
    festival: {
      name: 'Malam laron',
      story:
        'Laron pertama keluar, dan seisi kota ikut keluar. Baskom air ditaruh di bawah tiap lampu, cicak makan sampai tak kuat memanjat, dan besok ada peyek.',
    },
  },
  yearEnd: {
    name: 'Akhir tahun',
    about:
      'Lagu Natal mengalun, bonus cair, dan semua berniat kaya tahun depan. Buku bisnis dan kado elektronik diborong. Novel tahun lalu saja belum tamat.',
    coming: 'Kor gereja berlatih tiap sore. Orang kantoran menghitung bonus, dan merancang usaha di balik kuitansi.',
    festival: {
      name: 'Malam tahun baru',
      story:
        'Jagung dibakar di tiap halaman, bersama sisa kue Natal kiriman tetangga. Trompet kertas disimpan untuk tengah malam, tapi sejak asar sudah serak semua.',
    },
  },
  ramadan: {
    name: 'Ramadan',
    about:
      'Ramai saat ngabuburit dan seusai tarawih. Roti dicari untuk berbuka, buku usaha untuk jualan takjil, bacaan teduh untuk hati. Novel dan gawai libur.',
    coming: 'Makam disapu, karpet masjid dijemur. Novel disimpan dulu; separuh kota sedang belajar berdagang kolak.',
    festival: {
      name: 'Malam takbiran',
      story:
        'Beduk diarak di atas bak pikap, diiringi obor bambu. Pemuda gereja mengatur jalan. Di dapur, para ibu menunggui ketupat sambil menyimak tiap motor yang berhenti.',
    },
  },
  lebaran: {
    name: 'Lebaran',
    about:
      'Perantau mudik membawa THR, dan anak-anak mendadak kaya: buku anak dan elektronik laris. Tak ada yang mau membahas bisnis, dan roti kalah oleh opor.',
    coming: 'Tiket bus ludes, stoples penuh. Uang baru sudah ditukar, dan para keponakan sudah tahu mau beli apa.',
    festival: {
      name: 'Idulfitri',
      story:
        'Seusai salat Id, semua pintu terbuka. Tetangga yang tak berlebaran paling dulu datang bersalaman. Mohon maaf lahir dan batin, termasuk untuk buku yang belum dikembalikan.',
    },
  },
};

/** The schools that order from a week's `bulk` shelf. */
export const bulkText: Readonly<
  Record<'school' | 'language' | 'rains' | 'ramadan', { who: string; why: string; thanks: string }>
> = {
  school: {
    who: 'SD Negeri 1 Lembah Senja',
    why: 'Tiap kelas kini wajib punya pojok baca. Pojoknya kami sudah punya. Tinggal buku anaknya.',
    thanks: 'Dulu murid nakal disuruh ke pojok. Sekarang hukuman itu terpaksa kami hapus, karena jadi rebutan.',
  },
  language: {
    who: 'SMA Tunas Lembah',
    why: 'Sudah bertahun-tahun semua resensi murid membahas novel yang sama, dengan salah ketik yang sama. Kami perlu novel baru.',
    thanks: 'Ada murid yang marah-marah karena tokohnya mati. Guru bahasa kami terharu: berarti dibaca.',
  },
  rains: {
    who: 'SMK Karya Tambang',
    why: 'Kalau hujan, murid tak bisa praktik berjualan di alun-alun. Biar mereka belajar dari buku bisnis dulu, di tempat kering.',
    thanks: 'Baru sampai bab dua, mereka sudah menyewakan payung kepada guru. Nilainya A, tarifnya keterlaluan.',
  },
  ramadan: {
    who: 'Madrasah Nurul Huda',
    why: 'Di pesantren kilat, murid yang baru belajar puasa menanyakan jam terus. Kami perlu buku anak untuk sesudah zuhur.',
    thanks: 'Ada yang sampai tak mendengar beduk. Baru kali ini kami harus membujuk anak supaya berbuka.',
  },
};

/** Why Koh Aliong is selling a shelf cheap. None says whether it will sell. */
export const dealText: Readonly<Record<BookId, readonly string[]>> = {
  novel: [
    'Istri saya bilang, novel-novel ini yang keluar dari kamar tamu, atau saya.',
    'Penerbitnya ganti sampul, padahal yang menikah di bab akhir tetap orang yang sama.',
    'Truk saya tak kuat menanjak, jadi novelnya lebih baik turun di sini daripada turun sendiri.',
    'Selama novel ini ada di gudang, pegawai saya kerjanya cuma menangis di balik kardus.',
  ],
  business: [
    'Penerbit buku bisnis ini bangkrut, tapi itu karena mereka tak sempat membacanya.',
    'Bab tiganya menyuruh jangan menimbun stok, dan saya tersinggung, lalu menurut.',
    'Foto pengarangnya tercetak terbalik, tapi grafiknya sudah saya periksa, tetap naik.',
    'Anak saya mau sangjit, dan calon besan tak mau bakinya diisi buku manajemen.',
  ],
  kids: [
    'Cucu saya ikut mengetik pesanan buku anak, dan dia sedang suka angka nol.',
    'Jerapahnya tercetak ungu, dan saya sudah terlalu tua untuk berdebat dengan percetakan.',
    'Buku anak ini menumpang truk durian, tapi baunya hilang kok kalau diangin-anginkan.',
    'Gudang mau dipakai latihan barongsai, dan kardus buku anak pas di tempat singanya mendarat.',
  ],
};

export const yearGoalText: Readonly<Record<YearGoalId, string>> = {
  rightHands: 'Ke tangan yang tepat',
  firstEvenings: 'Tikar mulai digelar',
  neighbourly: 'Ringan tangan',
  schoolsFriend: 'Langganan ruang guru',
  fullHouse: 'Malam bertabur bintang',
  remembered: 'Ingat hari lahir',
  everyHouse: 'Buku di tiap rumah',
  knownByHeart: 'Hafal selera sekota',
  openDoor: 'Tempat orang mengetuk',
};
