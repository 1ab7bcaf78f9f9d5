import type { ChapterId } from '../../../../sim/career/content/scenes/chapters.ts';
import type { ChapterFact } from '../../../../sim/career/scenes/chapters.ts';
import type { Script } from '../../../script.ts';

/** Ana's pages and tapes may be found before these, after them, or never, so each chapter stands without them. */
export const chapterScripts: Record<ChapterId, Script<ChapterFact>> = {
  tudung: {
    lines: ({ readers: [first] }) => [
      ['narrator', 'Dari pintu toko roti, Bu Ratmi memanggilmu dengan centong. Lambaiannya tak menerima alasan.'],
      [
        'baker',
        `Tempo hari ${first ? `${first.name} lewat sambil membaca “${first.book}”` : 'pembelimu lewat sambil membaca'}. Hampir masuk got. Sudah lama sekali tak ada yang hampir masuk got di kota ini.`,
        'glad',
      ],
      [
        'baker',
        'Aku dulu begitu. Umur tujuh, tak punya uang, jadi Ana pasang tarif: satu cerita, satu kue. Kuenya kutaruh di tokonya, di bawah tudung saji ini.',
      ],
      [
        'baker',
        'Sampai aku ubanan dan punya toko sendiri, tiap pekan aku masih ke sana minta dibacakan. Tak pernah menunggak.',
      ],
      [
        'baker',
        'Lalu suatu sore ia bilang, ini cerita penghabisan. Bukunya tak ia buka. Ceritanya tentang anak kecil pencuri buku, yang besarnya memberi makan satu kota.',
      ],
      [
        'baker',
        'Cerita begitu mau dibayar pakai bolu biasa? Kupanggang satu, kurang bagus. Besoknya lagi, kurang bagus. Dua tahun ia menunggu, tak sekali pun menagih. Lalu tak ada lagi yang menunggu.',
        'worried',
      ],
      ['narrator', 'Kamu memandang rak-raknya. Penuh, dan harumnya sampai ke jalan.'],
      ['baker', 'Ya, itu semua yang kurang bagus. Sayang kalau dibuang, jadi kujual.'],
    ],
    choice: {
      ask: 'Bu Ratmi mengelap tudung yang sudah bersih.',
      replies: { cake: 'Kue Ibu sudah enak sekali.', story: 'Bagaimana akhir ceritanya, Bu?' },
      after: (_, { reply }) => [
        reply === 'cake'
          ? [
              'baker',
              'Siapa bilang tidak enak? Paling enak sekabupaten. Tapi kamu kan tidak dengar ceritanya.',
              'cross',
            ]
          : [
              'baker',
              'Itu dia. Ia berhenti waktu anak itu sedang menyalakan oven, subuh-subuh. Kutanya, terus? Katanya, “Ya terus.”',
              'glad',
            ],
        [
          'baker',
          'Bawa ini, taruh di tokomu lagi. Jangan diisi, dan jangan ditagih. Aku cuma perlu melihatnya kalau lewat.',
        ],
        [
          'narrator',
          'Pada pegangannya terikat secarik kertas, ditulis dengan pensil: “Ratmi, kurang satu. Tidak buru-buru.” Di belakangmu, pintu oven sudah dibuka lagi.',
        ],
      ],
    },
    outcome: 'Tudung saji Ana kembali ke toko. Isinya menyusul.',
  },

  potret: {
    lines: ({ readers: [first, , latest = first] }) => [
      ['narrator', 'Bang Ucok mencegatmu di depan kios pangkasnya. Tahu-tahu kamu sudah di dalam, menghadap cermin.'],
      ['barber', 'Tenang, tak kupotong. Aku cuma tak bisa cerita kalau tak ada kepala di depanku.'],
      [
        'barber',
        `${latest ? `${latest.name} lewat sini, tak habis-habis cerita soal “${latest.book}”` : 'Pembelimu lewat sini, tak habis-habis cerita soal bukunya'}. Kubilang, sudah baca aku itu. Tahu kau enaknya bisa bilang begitu?`,
        'glad',
      ],
      [
        'barber',
        'Dulu aku turun dari bus bawa gunting. Gunting saja; huruf tak bawa. Tiap pagi kupegang koran di depan kios. Kutengok fotonya, supaya tak terbalik.',
      ],
      [
        'barber',
        'Papan namaku kusuruh anak orang menuliskan. Sebulan kupajang, tak ada yang masuk. Rupanya bunyinya “Ucok bau”. Ana yang pertama masuk.',
        'cross',
      ],
      [
        'barber',
        'Tak ketawa dia. Dibukanya buku, katanya, “Cok, kacamataku ketinggalan. Yang macam tangga ini H, bukan?” Kubilang, iyalah H. Masa itu saja tak tahu.',
      ],
      [
        'barber',
        'Tiap pekan dia datang, tiap pekan ketinggalan. Dua tahun! Tinggal sejari rambutnya. Sampai suatu hari kubacakan dia satu halaman penuh, dan di ujung baru aku sadar: tak ada yang membisiki.',
      ],
    ],
    choice: {
      ask: 'Guntingnya berbunyi di udara, tak memotong apa-apa.',
      replies: { knew: 'Kacamatanya betul ketinggalan, Bang?', book: 'Halaman apa yang Abang baca?' },
      after: (_, { reply }) => [
        reply === 'knew'
          ? [
              'barber',
              'Di atas kepalanya! Tiap mau memangkas, kuangkat dulu. Habis itu kutaruh lagi baik-baik. Tak pernah kami bahas.',
              'glad',
            ]
          : [
              'barber',
              'Cara beternak lele. Menangis aku, bah. Dia pun menangis. Orang lewat mengira lelenya mati.',
              'glad',
            ],
        [
          'barber',
          'Mau kubayar, tak mau dia. Jadi kukasih cat yang paling mahal. Sejumput saja, katanya. Besoknya balik dia: “Kurang terang.”',
        ],
        [
          'narrator',
          'Ia menurunkan sebuah foto dari antara contoh model rambut. Seorang perempuan tua tertawa lebar, berjambul merah muda. Kacamatanya bertengger di atas kepala.',
        ],
        [
          'barber',
          'Gantung di toko, biar orang tahu mukanya. Di belakangnya ada tulisan. Tak usah kau bacakan. Bisa sendiri aku.',
        ],
        ['narrator', 'Kamu baru membaliknya di jalan. “Untuk Ucok, yang meminjamiku mata.”'],
      ],
    },
    outcome: 'Potret Ana kini tergantung di toko.',
  },

  pinisi: {
    lines: ({ holds }) => [
      ['narrator', 'Pak Gono berdiri di depan toko, mengepit sesuatu yang dibungkus sarung.'],
      holds('metGono')
        ? ['gono', 'Jangan suruh aku duduk. Kalau duduk aku membual, dan hari ini aku mau mencoba cara lain.']
        : [
            'gono',
            'Gono, penjelajah tujuh laut. Anggap kita belum bertemu. Perkenalan resminya di pondokku, lengkap dengan bualan. Hari ini aku mau mencoba cara lain.',
          ],
      [
        'gono',
        'Kudengar separuh buku Ana sudah dapat pembaca. Separuh itu angka yang kukenal baik. Dari tujuh lautku, yang sungguh kulayari tiga setengah. Di tengah yang keempat aku mabuk, dan minta turun.',
      ],
      [
        'gono',
        'Sisanya kupinjam dari rak itu. Kubaca malam-malam, lalu Sabtu sore kuceritakan kepada Ana sebagai pengalamanku. Kepada Ana! Yang mencatat pinjamannya!',
        'glad',
      ],
      [
        'gono',
        'Ia mendengarkan sambil bertopang dagu. Sekali aku lupa bagaimana aku lolos dari gurita. Ia bilang pelan, “Bukannya kamu gigit, No?” Halaman sembilan puluh dua.',
      ],
      [
        'gono',
        'Mejaku ada padanya, jadi tiap Sabtu aku datang menengok meja. Empat puluh tahun. Tak ada meja di negeri ini yang lebih diperhatikan.',
      ],
      [
        'narrator',
        'Sarung itu dibuka. Sebuah pinisi kayu, tujuh layarnya terkembang. Lambungnya licin karena terlalu lama dikepit.',
      ],
      [
        'gono',
        'Kuraut untuk melamarnya. Tiap Sabtu kubawa sampai undakan ini. Lalu kupikir: kalau ia menolak, mejanya pasti dikembalikan. Lalu Sabtu aku ke mana?',
        'worried',
      ],
    ],
    choice: {
      ask: 'Ia meluruskan layar yang tidak miring.',
      replies: { goOn: 'Terus, Pak?', told: 'Ana tahu, Pak?' },
      after: (_, { reply }) => [
        reply === 'goOn'
          ? [
              'gono',
              'Nah. Persis begitu ia bilang, dengan alis begitu juga. Sebentar. Mataku kemasukan laut.',
              'worried',
            ]
          : ['gono', 'Ia hafal halaman guritanya, Nak. Apa yang ia tak tahu?'],
        [
          'gono',
          'Sabtu terakhir ia bilang, “No, sarungmu itu dari dulu ada tiangnya.” Lalu ia minta laut kelima, sekali lagi. Tanganku dipegangnya sampai guritanya kalah.',
        ],
        [
          'gono',
          'Dulu kukira aku tak pernah jadi berangkat. Belakangan kuhitung: dua ribu Sabtu, teh dua gelas. Itu pelayaranku yang paling jauh, dan yang itu benar semua.',
          'glad',
        ],
        ['gono', 'Taruhlah di dalam. Bukan kuberikan, ya. Kupinjamkan. Sabtu kutengok.'],
      ],
    },
    outcome: 'Pinisi Pak Gono berlabuh di toko, sebagai pinjaman.',
  },

  lampion: {
    lines: ({ holds }) => [
      [
        'narrator',
        'Seorang perempuan tua berdiri di depan undakan, dalam gerimis yang cuma turun di jalan ini. Yang ia payungi bungkusannya, bukan dirinya.',
      ],
      holds('marsihLaughed')
        ? [
            'marsih',
            'Saya Marsih, dari Kaliwatu. Yang dikirimi buku lucu itu. Habis tertawa, kok kaki jadi enteng. Tahu-tahu sampai sini.',
          ]
        : [
            'marsih',
            'Saya Marsih, dari Kaliwatu. Bukan mau beli. Pesanan saya ada, tapi nanti saja, lewat gerobak. Ini cuma mengantar.',
          ],
      [
        'marsih',
        'Terakhir saya lewat pintu itu, suami saya baru sepekan tertimbun. Saya minta buku lucu. Ana memberi yang sedih. Saya tidak datang lagi. Mula-mula karena sakit hati. Lama-lama karena sudah terlalu lama.',
        'worried',
      ],
      [
        'marsih',
        'Saya menyambung hidup dengan menjemur kertas. Tak laku selembar pun. Lalu datang pesanan lewat pos, dari “Tuan Sugondo, saudagar”. Kertas kartu, yang tebal. Tiap tahun, bayar di muka.',
      ],
      ['marsih', 'Saudagar kok huruf g-nya persis label harga toko ini.', 'glad'],
      ['narrator', 'Kamu teringat kartu di dalam tiap buku. Tebal, agak kuning, dan tak satu pun lapuk.'],
      [
        'marsih',
        'Saya pilihkan kulit kayu yang paling bagus, saya pukul sampai halus betul. Ia memesan, artinya maaf. Saya kirim, artinya sudah. Empat puluh tahun kami bersurat, Nak, dan kertasnya kosong semua.',
      ],
      [
        'marsih',
        'Saya kira ia mengerti. Tapi kertas kosong itu ya kosong. Mestinya saya tulisi, satu saja. Pesanan yang terakhir belum kering waktu kabarnya sampai.',
        'worried',
      ],
    ],
    choice: {
      ask: 'Ujung sandalnya sudah menyentuh undakan.',
      replies: { comeIn: 'Mari masuk, Mbah. Saya bukakan.', wait: 'Saya temani di sini dulu, Mbah.' },
      after: (_, { reply }) => [
        reply === 'comeIn'
          ? ['marsih', 'Jangan dibukakan. Sudah sejauh ini, biar saya sendiri. Saya masih ingat caranya.']
          : ['marsih', 'Nah. Begini saja, sebetulnya, yang saya perlukan waktu itu. Ia masih muda. Saya juga.'],
        ['narrator', 'Ia menutup payung, naik satu undakan, dan mendorong pintu dengan bahu.'],
        ['marsih', 'Masih seret. Oalah, Ana.', 'glad'],
        [
          'marsih',
          'Ini kertas yang terakhir itu, saya jadikan lampion. Yang ini saya tulisi. Telat, tapi ia kan biasa dengan orang telat.',
        ],
        [
          'narrator',
          'Kamu memutarnya, dan tak menemukan apa-apa. Baru setelah dinyalakan tampak satu kata, ditekan ke dalam seratnya: “Sudah.”',
        ],
      ],
    },
    outcome: 'Lampion Mbah Marsih kini menyala di toko.',
  },

  kartu: {
    lines: ({ readers: [first, , latest], shop, owner }) => [
      [
        'narrator',
        'Kartu terakhir sudah bernama. Senja itu orang datang tanpa diundang, membawa tali dan jepit jemuran, lalu membentangkan semuanya di depan toko.',
      ],
      ['marsih', 'Kertas saya. Dulu saya kirim kosong semua. Lihat sekarang, ramainya.', 'glad'],
      [
        'barber',
        `Sudah kubaca satu-satu, ${first && latest ? `dari ${first.name} sampai ${latest.name}` : 'dari ujung ke ujung'}. Tak ada yang membisiki.`,
        'glad',
      ],
      [
        'aminah',
        `Minggir. Hari ini Kamis; jangan lihat kalender. Ini ditinggalkan Ana di bawah piringnya, untuk hari ketika semua bukunya sudah dapat orang. Bacakan, ${owner ?? 'Cu'}. Yang keras.`,
      ],
      [
        'ana',
        'Untuk penjaga tokoku. Aminah bertaruh tak akan ada orang yang sesabar ini. Tolong tagih seribu rupiahku. Jangan mau dibayar pakai jamu.',
        'glad',
      ],
      [
        'ana',
        'Buku-buku itu dulu cuma kulepas, kepada siapa saja yang mau pergi. Kamu menjemputnya satu-satu, lalu mencarikan orangnya. Itu lebih susah. Jadi jangan lagi menyebutnya toko Ana. Ini tokomu.',
      ],
      [
        'ana',
        'Nasihatku dari dulu cuma satu: buka tiap pagi. Sambungannya belum pernah kubilang. Tutuplah tiap senja. Lalu berdiri sebentar di depan, dan lihat ke bukit.',
      ],
      ['narrator', `Semua menoleh. Di lereng, di atas atap ${shop}, jendela menyala satu demi satu.`],
      [
        'ana',
        'Itu mereka. Baru sampai rumah, baru membuka halaman pertama. Toko buku mulai bekerja sesudah tutup. Karena itulah dulu kunamai Senja. Orang mengira aku suka langit merah.',
      ],
      [
        'ana',
        'Satu lagi. Seumur hidup aku ditanyai, dan belum pernah kebagian bertanya. Jadi, permisi. Aku mau pergi jauh, dan waktuku bakal banyak. Maunya yang panjang. Jangan yang sedih; yang itu sudah. Ada saran?',
      ],
    ],
    choice: {
      ask: 'Ana minta bacaan yang panjang, dan jangan yang sedih.',
      after: (_, { book, fits }) => [
        fits
          ? ['aminah', `“${book}”. Hm. Ya. Yang ini bakal ia bawa ke dapur, dan nasinya gosong lagi.`, 'glad']
          : [
              'aminah',
              `“${book}”? Bukan itu pesanannya. Tapi pasti ia baca sampai habis, supaya bisa mengomel. Ia paling bahagia kalau begitu.`,
              'glad',
            ],
        [
          'narrator',
          'Di dalam amplop masih ada sehelai kartu. Sudah ditandatangani, judulnya dikosongkan. Kamu mengisinya, dan Pak Gono menjepitkannya di ujung tali.',
        ],
        ['gono', 'Miring. Biar saja. Sabtu kubetulkan.'],
        ['baker', 'Kuenya belum jadi, Na. Besok kucoba lagi.', 'worried'],
        ['narrator', 'Tinggal beberapa baris, kecil-kecil, di kaki halaman.'],
        [
          'ana',
          'Apa pun yang kamu pilih, terima kasih. Enak juga, ternyata, didengarkan. Pintunya tak usah dibetulkan. Orang yang masuk pakai bahu tak bisa pura-pura cuma lewat.',
        ],
        ['ana', 'Sudah, ya. Aku mau baca.', 'glad'],
      ],
    },
    outcome: 'Kartu-kartu itu kini terbentang di toko, dengan kartu Ana di ujungnya. Besok pagi, toko buka.',
  },
};
