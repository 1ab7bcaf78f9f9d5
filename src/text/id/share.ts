export const sharingText = {
  copied: 'Teksnya sudah disalin. Tinggal tempel di obrolan.',
  byHand: 'Browser tidak mengizinkan salin otomatis. Salin teks di bawah ini.',
  label: 'Teks untuk dibagikan',
  download: 'Unduh gambarnya',
} as const;
