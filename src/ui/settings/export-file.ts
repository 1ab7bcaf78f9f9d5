export const FILE_NAME = 'toko-buku-senja';

/** `txt` is for sharing: Android’s share sheet refuses files of type JSON. */
export function exportFile(text: string, name: string, type: 'json' | 'txt' = 'json'): File {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0'));
  return new File([text], `${name}-${date.join('-')}.${type}`, {
    type: type === 'json' ? 'application/json' : 'text/plain',
  });
}

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari starts reading only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
