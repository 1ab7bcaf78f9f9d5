import type { FindId } from '../../../sim/career/content/finds.ts';
import type { Trait } from '../../../sim/career/content/traits.ts';

export interface BoxText {
  /** For a box that leans toward this trait. Each lets the player guess the trait without naming it. */
  readonly hints: Record<Trait, readonly [string, string, string]>;
  readonly finds: Record<FindId, Record<'name' | 'detail', string>>;
}

export const boxText: BoxText = {
  hints: {
    sea: [
      'Dari gudang syahbandar. Masih asin.',
      'Diikat dengan tali jala, dan ada teritip di sudutnya.',
      'Milik juru mudi tua. Kalau ditempelkan ke telinga, terdengar debur.',
    ],
    food: [
      'Bekas rumah makan Padang. Sidik jarinya kuning semua.',
      'Bertahun-tahun disimpan di atas kompor. Bau bawang gorengnya bikin lapar.',
      'Pembatas halamannya kerupuk, dan tutupnya kena kecap.',
    ],
    animals: [
      'Dari ruang tunggu mantri ternak. Satu sudutnya dikunyah.',
      'Penuh bulu dan bekas cakar. Penghuni lamanya diturunkan dengan susah payah.',
      'Warisan penjaga kebun binatang, yang hafal ulang tahun tiap tapir.',
    ],
    ghosts: [
      'Dari rumah kosong dekat kuburan. Tadi letaknya bukan di situ.',
      'Bau kemenyan, dan dingin walau dijemur seharian.',
      'Diantar sendiri oleh pemiliknya, yang wafat tahun lalu.',
    ],
    love: [
      'Ada dua inisial di tutupnya, dilingkari gambar hati.',
      'Milik mak comblang yang pensiun sesudah pasangan keseratus.',
      'Diikat pita merah jambu. Ada bekas lipstik di dekat alamatnya.',
    ],
    family: [
      'Ditulisi “Punya Kakak”, dicoret, “Punya Adik”, dicoret, “Punya BERSAMA. Ibu.”',
      'Dari rumah berisi empat generasi dan satu kamar mandi.',
      'Sebelas sepupu harus berunding dulu sebelum kardus ini boleh dijual.',
    ],
    money: [
      'Dari kantor koperasi. Kardusnya saja sudah dicatat sebagai aset.',
      'Milik juragan kelontong. Tutupnya penuh hitungan untung-rugi.',
      'Dilepas sesudah tawar-menawar tiga jam, dengan kuitansi rangkap dua.',
    ],
    history: [
      'Dialasi koran yang masih menulis “tempo doeloe” tanpa bercanda.',
      'Dari gudang museum. Debunya saja layak dipamerkan.',
      'Milik pak guru yang hafal tahun semua kerajaan, tapi lupa ini hari apa.',
    ],
    travel: [
      'Penuh stiker bagasi, dari Sabang sampai Merauke.',
      'Tertinggal di bus malam, dan sudah tiga kali bolak-balik Medan.',
      'Ditinggal orang beransel yang cuma singgah untuk ganti sol sepatu.',
    ],
    plants: [
      'Ada tunas menyembul dari lubang pegangannya.',
      'Dari gubuk tukang kebun. Bau tanah basah dan pupuk.',
      'Penjualnya berpesan agar kardus ini disiram dua kali sehari. Kebiasaan.',
    ],
    music: [
      'Diikat dengan senar gitar. Kalau dipetik, pas di nada la.',
      'Dari orkes yang bubar. Tutupnya cekung, lama dijadikan kendang.',
      'Labelnya ditulis di kertas not balok. Pengantarnya terus bersenandung.',
    ],
    mystery: [
      'Milik pensiunan reserse. Semua sidik jarinya sudah dibedaki.',
      'Labelnya ditulis dengan sandi, dan ada kaca pembesar terikat di talinya.',
      'Ditemukan di kamar yang terkunci dari dalam. Ada tiga tersangka.',
    ],
    funny: [
      'Tukang loaknya mengintip satu halaman, dan sampai sekarang masih cekikikan.',
      'Warisan pelawak ludruk. Keenam sisinya bertuliskan “Ini atas”.',
      'Ada bekas kopi tersembur. Konon pemiliknya sampai jatuh dari kursi.',
    ],
    sad: [
      'Dijual bersama selusin sapu tangan, bekas pakai semua.',
      'Halamannya keriting oleh tetesan, padahal atapnya tak pernah bocor.',
      'Penjualnya bermata sembap. Katanya kelilipan, sejak bab dua.',
    ],
    tense: [
      'Pinggirnya penyok dicengkeram. Pemiliknya sudah tak punya kuku.',
      'Disita dokter jantung dari seorang pasien.',
      'Konon isinya dibaca sambil berdiri, menahan napas, dengan keringat dingin.',
    ],
    calm: [
      'Dari beranda yang ada buaiannya. Bau teh melati dan sore.',
      'Pengantarnya bersandar sebentar ke kardus ini, lalu pulas sampai asar.',
      'Milik seorang biku. Di dekatnya, orang otomatis memelankan suara.',
    ],
    howTo: [
      'Cara membukanya tertulis di tutup, langkah 1 sampai 7.',
      'Dari balai latihan kerja. Penuh garis bawah dan catatan “sudah dicoba”.',
      'Bu Tini tak pernah memanggil tukang. Semua ia pelajari dari kardus ini.',
    ],
    short: [
      'Isinya banyak, tapi bisa diangkat dengan kelingking.',
      'Milik penjaga palang kereta, yang menamatkan satu tiap palang turun.',
      'Sebenarnya tak perlu kardus. Semuanya bisa diselipkan lewat bawah pintu.',
    ],
    long: [
      'Perlu dua orang untuk mengangkatnya, padahal isinya cuma beberapa.',
      'Satu bukunya pernah dipakai mengganjal truk. Pembatasnya baru di bab 90.',
      'Pemiliknya mulai membaca waktu masih gondrong, dan tamat sesudah botak.',
    ],
    children: [
      'Penuh coretan krayon, setinggi lutut.',
      'Dari TK Tunas Harapan. Lengket, dan ada satu kaus kaki mungil.',
      'Sebelum dijual, kardus ini pernah menjadi roket, istana, dan tempat ngambek.',
    ],
  },
  finds: {
    eidEnvelope: {
      name: 'Amplop Lebaran',
      detail: '“Ibu simpankan dulu, ya.” Ternyata memang disimpan, dua puluh tahun, di halaman 88.',
    },
    secretFund: {
      name: 'Uang rahasia Bapak',
      detail: 'Disembunyikan di buku yang tak bakal dibuka siapa pun. Perhitungannya tepat, termasuk soal dirinya.',
    },
    rubbingCoin: {
      name: 'Koin kerokan',
      detail: 'Licin dan masih bau balsam. Sudah menyembuhkan satu RT, dan tetap laku di warung.',
    },
    lateFine: {
      name: 'Denda yang disiapkan',
      detail: 'Uang pas, dengan catatan: “Maaf telat, Bu Ana.” Angkanya dicoret dan dinaikkan empat kali.',
    },
    foldedHeron: {
      name: 'Bangau dari uang kertas',
      detail: 'Sisa hiasan mahar. Kamu minta maaf dulu kepadanya sebelum meluruskan lehernya.',
    },
    misprintedStamp: {
      name: 'Prangko salah cetak',
      detail: 'Komodonya terbalik. Seorang kolektor membayarnya sambil memiringkan kepala.',
    },
    bottleDeposit: {
      name: 'Bon botol limun',
      detail: '“Enam botol, jaminan bisa diambil.” Cucu pemilik warung menghela napas, lalu membayar.',
    },
    readersReward: {
      name: 'Hadiah dari pengarang',
      detail: 'Diselipkan di bab terakhir: “Kalau Anda sampai di sini, ini buat kopi.” Belum ada yang sampai.',
    },
    cinemaTickets: {
      name: 'Dua karcis bioskop',
      detail: 'Kursi F7 dan F9. Di baliknya ada karcis pekan berikutnya: F7 dan F8.',
    },
    absenceNote: {
      name: 'Surat izin sekolah',
      detail:
        '“Nur tidak masuk karena tinggal tiga bab lagi.” Di bawahnya, tinta merah: “Sesudah itu Ibu Guru pinjam.”',
    },
    shoppingList: {
      name: 'Daftar belanja',
      detail: 'Beras, minyak, sabun, minta maaf ke Yanti, terasi. Semuanya sudah dicentang.',
    },
    pressedJasmine: {
      name: 'Melati pipih',
      detail: 'Dari sanggul pengantin, 1974. Di sebelahnya ada 49 kuntum lagi, masing-masing diberi tahun.',
    },
    marginQuarrel: {
      name: 'Debat di kertas selipan',
      detail: 'Tinta biru dan tinta hitam bertengkar soal tokoh utama. Baris terakhir: “Sabtu, pukul empat?”',
    },
    milkTooth: {
      name: 'Gigi susu dalam kertas',
      detail: '“Harusnya dilempar ke atap, tapi aku masih sayang.”',
    },
    studioPhoto: {
      name: 'Foto keluarga yang gagal',
      detail: 'Semua berkedip kecuali bayinya. Foto yang bagus entah di mana; yang ini lecek karena sering dilihat.',
    },
    falseSpoiler: {
      name: 'Bocoran palsu',
      detail: '“Pelakunya tukang kebun.” Kamu periksa sampai tamat. Di buku itu tak ada tukang kebun.',
    },
    reportCard: {
      name: 'Selembar rapor',
      detail: 'Berhitung 5, Olahraga 5. Catatan guru: “Membaca di kolong meja. Saya pura-pura tak lihat.”',
    },
    resignation: {
      name: 'Surat undur diri',
      detail: 'Pedas, rapi, tanpa tanggal. Lipatannya hampir putus; rupanya dibaca saja sudah cukup.',
    },
    treasureMap: {
      name: 'Peta harta karun',
      detail: 'Tujuh langkah dari jemuran, belok di ayam. Ayamnya kemungkinan sudah pindah.',
    },
    telegram: {
      name: 'Telegram',
      detail: '“LAHIR PEREMPUAN TITIK IBU SEHAT TITIK HIDUNG SAYANGNYA IKUT KAMU TITIK”',
    },
    babyNames: {
      name: 'Daftar calon nama bayi',
      detail: 'Tiga puluh nama, dicoret semua. Yang dilingkari ada di buku itu sendiri, halaman 12.',
    },
    cribSheet: {
      name: 'Sontekan mungil',
      detail: 'Disalin begitu teliti sampai pemiliknya hafal, dan lupa membawanya ke ujian.',
    },
    signaturePractice: {
      name: 'Latihan tanda tangan',
      detail: '“Sumiati”, empat puluh kali, makin lama makin tegak. Di bawahnya: “Umur 67. Tak usah cap jempol lagi.”',
    },
    flatMosquito: {
      name: 'Nyamuk gepeng',
      detail: 'Dilingkari pensil, dengan tanggal, jam, dan satu kata: “Akhirnya.”',
    },
    ferryTicket: {
      name: 'Tiket kapal yang utuh',
      detail: 'Sekali jalan, tak pernah disobek. Di baliknya, tulisan orang lain: “Jangan pergi.”',
    },
    lunchNote: {
      name: 'Pesan dari kotak bekal',
      detail: '“Sayurnya dimakan. Bapak tahu soal pot di depan kelas.” Dilaminating sesudah bertahun-tahun.',
    },
    newEnding: {
      name: 'Akhir cerita pengganti',
      detail: 'Ditempel dengan nasi di halaman terakhir, bertulisan krayon: “Lalu anjingnya bangun lagi.”',
    },
    kiteScrap: {
      name: 'Sobekan layang-layang',
      detail: '“Kalau putus, kembalikan ke Asep.” Di bawahnya ada enam nama lain, dari enam kampung.',
    },
    dietPlan: {
      name: 'Jadwal diet',
      detail: 'Senin: pepaya. Selasa: pepaya. Rabu tak terbaca, tertutup bumbu kacang.',
    },
    weddingSpeech: {
      name: 'Pidato ayah pengantin',
      detail: 'Empat halaman, dicoret semua kecuali satu baris: “Dia takut petir. Tolong ditemani.”',
    },
  },
};
