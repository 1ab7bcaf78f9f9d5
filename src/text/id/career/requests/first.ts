import type { PlainRequestId } from '../../../../sim/career/content/requests/plain.ts';

export const firstRequests = {
  retiredSailor: {
    name: 'Lastri, anak Pak Bosun',
    ask: 'Buat Bapak, baru pensiun dari kapal. Katanya darat terlalu aman. Dia kangen geladak, kangen nyaris celaka. Jangan yang bikin nangis.',
    thanks: 'Ombaknya segawat ini? Bapak bakal merasa masuk kerja lagi.',
    note: 'Bapak membacanya sambil berpegangan pada meja. Semalam ia tidur nyenyak, pertama kali sejak turun ke darat.',
  },
  wideAwake: {
    name: 'Ayahnya Kirana',
    ask: 'Anak saya tiga tahun, dan jam sebelas malam masih salto. Tolong. Saya sudah lupa rasanya bermimpi.',
    thanks: 'Baru baca belakangnya saya sudah menguap. Dia pasti kena juga.',
    note: 'Kirana pulas jam delapan. Saya dan istri duduk di dapur, bingung, lalu berkenalan lagi.',
  },
  justDumped: {
    name: 'Dinda',
    ask: 'Baru putus, tapi air mataku macet. Ada pasangan yang nasibnya lebih parah dari kami? Buat pancingan.',
    thanks: 'Ya ampun, kasihan sekali mereka. Nah, nah, ini mulai keluar.',
    note: 'Menangis sampai subuh untuk dua orang yang tak kukenal. Giliran mau menangisi dia, sudah habis. Aku sarapan.',
  },
  emptyTin: {
    name: 'Bu Yanti',
    ask: 'Tiap tanggal dua puluh, kaleng saya kosong dan saya tak tahu sebabnya. Ajari saya, pelan-pelan, dari nol.',
    thanks: 'Ada urutannya! Selama ini saya pakai perasaan.',
    note: 'Sudah saya catat semua, sampai yang receh. Bocornya ketemu. Namanya Herman, dan saya menikah dengannya.',
  },
  suspiciousAunt: {
    name: 'Oma Tien',
    ask: 'Saya suka menebak siapa pelakunya. Paling sedap kalau menyangkut saudara sendiri. Pengalaman, Nak.',
    thanks: 'Nah. Orang serumah memang selalu menyimpan sesuatu.',
    note: 'Tebakan saya benar. Waktu arisan saya tatap anak-cucu satu per satu, dan rantang saya kembali tiga.',
  },
  missingTooth: {
    name: 'Bimo, 5 tahun',
    ask: 'Gigiku copot, jadi aku dapat hadiah. Umurku lima. Mau yang bikin susu keluar dari hidung.',
    thanks: 'Hihihi. Belum dibuka saja sudah geli!',
    note: 'SUSUNYA KELUAR. DUA LUBANG. (Ditulis sendiri. Taplaknya saya yang cuci. Mama Bimo.)',
  },
  nightWatch: {
    name: 'Pak Ujang, pos ronda',
    ask: 'Saya selalu ketiduran waktu ronda. Carikan yang ada penghuni kuburnya, yang bikin saya tak berani merem.',
    thanks: 'Hiii. Jangankan merem, berkedip pun saya pikir-pikir dulu.',
    note: 'Melek sampai pagi. Kentongan saya pukul dua kali, dua-duanya karena jemuran. Pak RT memuji kewaspadaan saya.',
  },
  brokenLeg: {
    name: 'Fajar',
    ask: 'Kakiku digips dua bulan, padahal tiket sudah dibeli. Bawa aku pergi jauh, dan harus cukup sampai gips dibuka. Jangan bikin deg-degan.',
    thanks: 'Sejauh ini, setebal ini? Kakiku di sini saja, aku berangkat.',
    note: 'Ibu masuk bertanya mau makan apa. Kujawab, nanti saja kalau sudah sampai. Beliau meraba dahiku.',
  },
  hospitalFood: {
    name: 'Mbak Endah',
    ask: 'Kakak saya opname, cuma boleh bubur tawar, dan merengut terus. Biar dia jajan lewat bacaan, sambil terkekeh.',
    thanks: 'Saya saja ngiler sambil nyengir. Apalagi dia.',
    note: 'Suster datang karena dikira ia sesak napas. Satu bangsal ikut menyusun daftar mau makan apa kalau pulang.',
  },
  noPets: {
    name: 'Nayla',
    ask: 'Aku tak boleh pelihara apa-apa, Mama bersin. Mau yang berekor, dan bisa habis sebelum angkotku sampai.',
    thanks: 'Ada ekornya, dan muat di tas! Mama tak akan bersin.',
    note: 'Sudah kubaca enam kali. Bukunya kuberi nama Moli dan tidur di ujung kasur. Mama bilang yang ini boleh.',
  },
  gardenSleuth: {
    name: 'Pak Broto',
    ask: 'Saya pensiunan reserse, sekarang mengurus bibit dan pupuk. Ada yang memakai kedua keahlian saya sekaligus?',
    thanks: 'TKP-nya berdaun. Serahkan pada saya.',
    note: 'Terpecahkan sebelum bab akhir. Berbekal semangat itu, kasus mangga saya buka kembali. Codot. Sudah saya beri peringatan.',
  },
  newTeacher: {
    name: 'Bu Guru Ika',
    ask: 'Besok hari pertamaku mengajar TK. Dua puluh bocah. Katanya mereka baru menurut kalau diajak tepuk tangan dan tralala.',
    thanks: 'Bisa dinyanyikan, dan pas umurnya. Aku mungkin selamat.',
    note: 'Dua puluh anak ikut bernyanyi, dalam dua puluh nada. Pulangnya ada yang keliru memanggilku Mama.',
  },
  oldCompass: {
    name: 'Ilham',
    ask: 'Aku menemukan kompas kuningan milik buyutku. Seperti apa, ya, hidup di atas geladak pada zaman beliau, atau sebelumnya?',
    thanks: 'Jadi begini air yang dulu beliau hadapi.',
    note: 'Kubaca dengan kompas itu di sebelahku. Jarumnya sudah macet, tapi sekarang aku agak tahu dari mana aku datang.',
  },
  leavingTown: {
    name: 'Wening',
    ask: 'Besok aku merantau, dan di terminal aku pasti mewek. Beri aku tokoh yang juga menempuh jalan jauh, biar bukunya yang disalahkan.',
    thanks: 'Sama-sama di jalan, sama-sama sembap. Alibi yang bagus.',
    note: 'Ibu di kursi sebelah bertanya kenapa. Kutunjuk bukunya. Ia mengangguk, mengupaskan jeruk, dan tak percaya sedikit pun.',
  },
  wentBust: {
    name: 'Mas Gandung',
    ask: 'Usaha saya baru gulung tikar. Tikarnya pun disita. Saya ingin bisa menertawakan urusan duit, sekali saja.',
    thanks: 'Ha! Rupanya rugi pun ada lucunya. Ini saya bayar tunai.',
    note: 'Tertawa sampai istri mengintip, cemas. Lalu kami hitung sisa uang berdua. Cukup untuk satu tikar. Mulai lagi.',
  },
  midwifeBreak: {
    name: 'Bidan Rukmini',
    ask: 'Saya bidan. Istirahat saya cuma sepuluh menit, dan ingin tensi turun. Tanpa asmara, ya. Saya tiap hari mengurus akibatnya.',
    thanks: 'Sepuluh menit seadem ini mestinya ditanggung asuransi.',
    note: 'Saya baca di antara dua persalinan. Bayi yang kedua disambut bidan paling tenang sekabupaten.',
  },
  inheritedPlot: {
    name: 'Hendra',
    ask: 'Kami bertiga mewarisi sepetak tanah penuh pohon, dan belum pernah ke sana bersama. Ada cerita orang-orang seperti kami?',
    thanks: 'Mereka juga berbagi tanah dengan saudara? Saya mau lihat caranya.',
    note: 'Bukunya saya edarkan ke adik-adik. Minggu kami ke sana bawa cangkul. Bertengkar soal jambu, lalu memakannya.',
  },
  fullHouse: {
    name: 'Sekar',
    ask: 'Lebaran ini rumah kami diisi 23 sanak. Aku perlu bukti bahwa ini bisa ditertawakan. Jangan ada arwah; sudah tak muat.',
    thanks: 'Ada yang serumah lebih kacau! Lega sekali.',
    note: 'Aku sembunyi di gudang untuk membaca. Di sana sudah ada Bapak. Kami cekikikan bergantian sampai dicari.',
  },
  oldHouse: {
    name: 'Opa Wim',
    ask: 'Rumah saya peninggalan kompeni, dan ada yang suka batuk di loteng. Saya ingin mengenal golongannya, yang dari masa silam.',
    thanks: 'Sudah lama meninggal dan masih sibuk. Mirip yang di atas.',
    note: 'Saya bacakan keras-keras di bawah tangga loteng. Batuknya berhenti. Waktu saya tutup, ia berdeham minta diteruskan.',
  },
  eightMonths: {
    name: 'Ny. Rahma',
    ask: 'Suami tugas delapan bulan. Saya mau dua sejoli yang bisa menemani sampai ia pulang. Jangan yang bikin waswas, itu sudah punya.',
    thanks: 'Kalian berdua, mesralah pelan-pelan. Halamannya masih banyak.',
    note: 'Saya jatah tiga halaman semalam, lalu saya ceritakan lewat telepon. Tadi dia yang menelepon duluan.',
  },
} satisfies Partial<Record<PlainRequestId, Record<'name' | 'ask' | 'thanks' | 'note', string>>>;
