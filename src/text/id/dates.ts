export const dateText = {
  months: 'Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember',
  long: (day: number, month: string, year: number): string => `${day} ${month} ${year}`,
};
