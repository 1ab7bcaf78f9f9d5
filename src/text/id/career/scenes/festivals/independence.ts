import type { Script } from '../../../../script.ts';

export const independence: { agustusan1: Script<never, 'bagas'>; agustusan2: Script<never, 'bagas' | 'wiryo'> } = {
  agustusan1: {
    extras: { bagas: 'Bagas' },
    lines: ({ lives, shop }) => [
      [
        'narrator',
        `Seusai upacara, lapangan jadi arena. Lapak ${shop} diapit balap karung dan tali kerupuk, dan kebagian hadiah hiburan.`,
      ],
      ['barber', 'Tes, tes. Merdeka! Lomba kerupuk sudah selesai dari tadi. Peserta nomor lima, tolonglah.'],
      lives('darto') && ['darto', 'Tarik tambang kok tak mengajak orang tambang.', 'cross'],
      lives('bayu') && ['bayu', 'Aku dilarang ikut tangkap belut. Katanya profesional.'],
      lives('togar') && ['togar', 'Kebanyakan oli pinang itu. Bah, turun lagi dia!'],
      ['bagas', 'Habisnya enak, Kak. Ada bawangnya, ada ketumbarnya. Kok yang lain buru-buru?'],
      ['bagas', 'Juara terakhir dapat buku? Mau yang ada makanannya. Jangan panduan. Aku bagian mencicipi.'],
    ],
    choice: {
      ask: 'Bagas mau yang ada makanannya, dan jangan panduan.',
      after: (_, { fits, book }) => [
        fits
          ? ['bagas', 'Ada makanannya! Kubaca pelan-pelan, biar tak cepat habis.', 'glad']
          : ['bagas', 'Bukan pesananku. Tapi kata Ibu, cicipi dulu, baru boleh bilang tak suka.'],
        ['barber', `Juara paling menikmati: Bagas! Hadiahnya “${book}”. Tepuk tangan kalian!`, 'glad'],
      ],
    },
    outcome: 'Sore itu bendera diturunkan. Bagas ikut hormat, dengan kerupuk yang masih separuh.',
  },

  agustusan2: {
    extras: { bagas: 'Bagas', wiryo: 'Mbah Wiryo' },
    lines: ({ lives, earlier }) => [
      ['narrator', 'Pinang akhirnya takluk. Yang paling bawah, penuh oli dan bekas kaki, ternyata Bagas.'],
      ['barber', 'Tiga kawan di pundaknya, sempat pula dia mengunyah! Merdeka!', 'glad'],
      earlier
        ? ['bagas', `“${earlier.book}” baru tamat kemarin, Kak. Hadiah yang ini buat Mbah Wiryo saja.`]
        : ['bagas', 'Dulu aku kalah lomba kerupuk, Kakak tak nonton. Hadiah yang ini buat Mbah Wiryo saja.'],
      lives('darto') && ['darto', 'Tadi beliau diberi kursi. Tetap berdiri, sampai bendera di puncak.'],
      lives('ningsih') && ['ningsih', 'Tirakatan semalam beliau dapat pucuk tumpeng. Mintanya kerak.'],
      lives('daeng') && ['daeng', 'Tali bendera itu saya yang simpul. Boleh datang badai.'],
      [
        'wiryo',
        'Tiap Agustus saya disuruh duduk dan dibuat terharu. Padahal jadi kurir gerilya itu seru! Ada cerita tempo dulu yang bikin deg-degan?',
      ],
    ],
    choice: {
      ask: 'Mbah Wiryo mau cerita tempo dulu yang menegangkan.',
      after: (_, { fits }) => [
        fits
          ? ['wiryo', 'Nah, begini rasanya. Lutut gemetar, tapi jalan terus.', 'glad']
          : [
              'wiryo',
              'Bukan yang saya pesan. Tapi boleh membaca apa saja, tanpa sembunyi: ya untuk ini dulu kami lari-lari.',
            ],
      ],
    },
    outcome: 'Bagas membacakan, pelan sekali. Mbah Wiryo pernah menunggu lebih lama.',
  },
};
