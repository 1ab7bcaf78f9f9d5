import type { TitleIdOn } from '../../../../sim/career/content/titles.ts';

export const kidsOpeningLines: Record<TitleIdOn<'kids'>, string> = {
  sleepyBuffalo:
    'Ssst. Matahari sudah pulang. Lumpur sudah hangat. Kerbau melipat kakinya: satu, dua, tiga… yang keempat besok saja. Huaaahm.',
  potBand:
    'Dung, dung, kata ember Ayah. Tuuut, kata corong Ibu. Sekarang giliran Opung. Tarik napas, Opung! Buka mulut, Opung! Semuanya… TIARAP!',
  hermitCrab:
    'Pagi ini rumah Kelomang sempit. Capit masuk, ekor keluar. Ekor masuk, capit keluar. “Penyu, Penyu, mau ke mana?” “Ke pantai seberang.” “Beta ikut!”',
  bigFish: 'I-ni Om. I-ni i-kan Om. Ka-ta Om, i-kan-nya se-be-sar sa-pi. Ke-ma-rin ka-ta Om se-be-sar san-dal. Om, Om.',
  purpleElephant:
    '“Matahari pergi ke mana kalau sore?” tanya Gajah Ungu. “Mari kita antar,” kata Kura-kura. Gajah melangkah satu kali, lalu menunggu. Ia suka menunggu. Langitnya sedang bagus.',
  waveLullaby:
    'Ombak datang, ombak pulang, ko tidur sudah, sayang. Perahu pu tali su ikat, bintang pu lampu su pasang. Ombak datang, ombak pulang.',
  turmeric:
    '“Permisi, Kunyit,” kata Nenek. “Cucuku mau kenalan.” Kunyit tinggal di dalam tanah, jadi kita gali pelan-pelan. Lihat jarimu, jadi kuning! Begitulah caranya bersalaman.',
  buffaloSchool:
    '“Ani?” “Hadir!” “Budi?” “Hadir!” “Kerbau?” Kres, kres, kres. “Kerbau, absennya belum selesai Ibu baca.” Maka hari itu Lina sampai Zul tidak masuk.',
  littlePine:
    'Biji Cemara kecil sekali, sekecil kuku kelingkingmu. “Kapan aku tinggi?” “Nanti,” bisik Tanah, sambil menyelimutinya. “Tumbuh itu dikerjakan sambil tidur.”',
  pancakeCase:
    'Tadi serabinya tiga. Sekarang piringnya saja. “Bukan aku,” kata Kambing. “Bukan aku,” kata Angsa. Kelinci sedang melihat-lihat awan. Ayo, kita periksa lantainya!',
  hillCamp:
    '“Berhitung, mulai!” Kabut begitu tebal sampai ransel di depanku pun tak kelihatan. Lima. Enam. “Tujuh,” seruku, paling belakang, seperti biasa. Lalu, dekat sekali di tengkukku: “Delapan.”',
  glowTree:
    'Jauh di dalam bukit, gelapnya empuk. Di sana ada arwah-arwah baik, membawa gayung kecil. Tetes, satu daun menyala. Tetes, satu lagi. Yang itu untuk kamarmu.',
  dinoEgg:
    '“Ibu di sini,” kata Ibu Dino kepada telurnya. Hujan turun. “Ibu di sini.” Abu turun, putih dan pelan, dan yang lain pergi semua. Ibu Dino melingkarkan ekornya. “Tak usah buru-buru.”',
  shyKunti:
    'Rambut sudah kusut? Sudah. Gaun sudah putih? Sudah. Kunti Kecil naik ke pohon, menunggu Pak Ronda lewat, membuka mulut lebar-lebar, dan… “EEEUUURG.” Eh. Maaf.',
  klepon:
    'Gelinding, gelinding, Klepon lompat dari tampah! “Sini, kugigit,” kata Pak Becak. “Boleh,” kata Klepon, “tapi merem dulu.” CROT! Dadah, Pak Becak! Dadah, Pasuruan!',
  piggyBank:
    'Upik punya tiga koin. Kamu juga? Ayo jajarkan. Cring, yang ini untuk hari ini. Cring, yang ini untuk nanti. Cring, yang ini untuk teman yang lupa bawa bekal.',
  iceLolly:
    'Dodo punya sepuluh es lilin. Juragan yang baik harus memeriksa mutu. Dodo punya sembilan es lilin. Tapi itu baru yang rasa stroberi.',
  firstKitchen:
    'Resep 1: Pisang Benyek Istimewa. Kamu perlu satu pisang, satu garpu, dan satu Ayah. Cuci tangan. Kupas pisangnya, lalu tekan sampai benyek. Ada yang jatuh? Itulah gunanya Ayah.',
  beanSprout:
    'Taruh kapas di gelas. Beri air tiga sendok, jangan sampai banjir. Baringkan bijinya di tengah. Sudah tumbuh? Belum. Sekarang? Belum. Coba tengok besok, sehabis mandi.',
  grandpaChair:
    'Ini kursi Kakek. Ini lekuk bekas duduk Kakek. Ini teh Kakek, gulanya dua. Kata Ibu, tak usah dibuatkan lagi. Tapi Lala baru saja bisa mengaduk tanpa tumpah.',
  turtleRun:
    'Krak! Tukik keluar dari pasir. Itu laut, di sana! Sepuluh langkah lagi. Sembilan. Delapan. Tunggu. Bayangan apa itu, yang makin lama makin besar? Jangan menoleh, Tukik. LARI!',
  borobudur:
    'Dahulu, sebelum kakeknya kakekmu lahir, bukit ini belum bertopi. Tuk, tuk, bunyi pahat. Gajah besar membawa batu besar dari kali. Gajah kecil membawa batu kecil, dan yang itu pun ada tempatnya.',
  bedtime365:
    'Malam pertama. Kukang hendak mengucapkan selamat tidur kepada semua penghuni hutan. Ia mulai dari tetangga sebelah. Jalannya pelan, tapi tak apa, Cu. Kita punya waktu setahun.',
  mudik:
    'Koper sudah. Rantang sudah. Nenek sudah ditelepon. Ayah memutar kunci: ngek, ngek, brrrm! Mobil mundur satu meter. “Yah,” kata Adik, “sudah sampai belum?”',
  frogChoir:
    'Kodok besar: KUNG! Kodok kecil: kong. Hujan turun: tik, tik, tik. Kung, kong, tik, tik! Kung, kong, tik! Kodok yang dipangku, bunyinya bagaimana?',
  bajoGirl:
    'Rumahku berkaki panjang, dan kakinya selalu basah. Kalau aku tengkurap, dari sela papan kelihatan ikan-ikan pulang. Air naik, Ibu bersenandung. Air turun, Adik sudah pulas.',
  catWedding:
    'Kucing sudah mandi tiga kali. Ia naik ke genting, berdeham, lalu menyanyi: “Do, mi, sol, meooong! Bulan, Bulan, bundar nian, maukah kau separuh ikan?”',
  giantCucumber:
    'Bum. Daun timun bergetar. BUM. Air di ember bergoyang. Itu bukit, ya? Bukit kok hijau sekali? Bukit kok punya gigi? Genggam bijimu erat-erat, Nduk. Satu… dua…',
  flagDay:
    'Paling atas, bayam. Di bawah bayam, ubi. Di bawah ubi ada yang dijahit Ibu semalaman, dan Tini tak boleh bilang. Di jembatan, seorang serdadu mengangkat tangan. “Berhenti. Bawa apa?”',
  lostSarong:
    'Barang hilang: sarung. Ciri-ciri: kotak-kotak, bau Ayah. Saksi pertama: Bayi. “Di mana kamu tadi pagi?” “Ba.” Hmm. Kemarin jawabannya “Bu”. Mencurigakan.',
  paperBoat:
    'Mintalah bulan yang sudah lewat. (Yang masih dipakai, jangan.) Lipat dua, sampai Senin bertemu Minggu. Tekan dengan kuku. Nah, itu lunasnya, Kapten. Laut sudah menunggu.',
  radioCrush:
    '“Lagu berikut dari Aksa, buat Dono, yang senyumnya bikin lupa rumus.” Dina, Bang. D-I-N-A. Aku membenamkan muka ke bantal. Ponselku bergetar. Dono, kelas sebelah: “Makasih, bro.”',
  dormCase:
    'Ranjang Salwa rapi, padahal Salwa tak pernah merapikan ranjang. Di kitabnya, tujuh huruf diberi titik yang bukan pada tempatnya. Kami baru membaca dua ketika senter pengasuh menyapu lorong.',
  sumbaHorse:
    'Kuda itu lahir di pangkuanku waktu aku kelas empat, dan sejak itu ia datang kalau aku bersiul. Hari ini paman Rambu menunjuknya. Sepanjang jalan pulang kugigit bibir, takut bersiul tanpa sengaja.',
  firstChords:
    'Pangku gitarnya, lubang menghadap ke depan. Jari manis di senar lima, jari tengah di senar empat, telunjuk di senar dua. Jreng. Sakit? Itu namanya C. Kamu sudah sepertiga musisi.',
  stowaway:
    'Dari balik peti, Ijal mengintip para kelasi menarik jangkar. Baju mereka menetes, padahal sudah sebulan tak hujan. Lampu Ranai makin jauh. Baru saat itu ia sadar, cuma dia yang bernapas.',
};
