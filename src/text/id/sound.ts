export const soundText = {
  title: 'Suara',
  help: 'Hanya di Karier. Semua yang terdengar juga terlihat, jadi main tanpa suara pun tak ada yang terlewat.',
  parts: { music: 'Musik', effects: 'Efek suara' },
  on: 'nyala',
  off: 'mati',
  gramophone: {
    title: 'Gramofon',
    help: 'Pilih piringan hitam. Para penabuh gamelan minum teh dulu sampai lagunya habis.',
    playing: 'Sedang diputar:',
    records: { keroncong: 'Keroncong Bab Akhir', waltz: 'Wals Kutu Buku', joget: 'Joget Tanggal Muda' },
  },
};
