export const invitationText = {
  title: 'Mau toko yang tak tutup di hari kesepuluh?',
  detail: 'Di Karier, pembaca datang minta saran, dan seratus lebih judul menunggu ditemukan. Kucingnya sudah di sana.',
  begin: 'Mulai Karier',
} as const;
