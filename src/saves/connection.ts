export const STORE = 'saves';

/** `onCreated` fires as soon as it is certain that this browser holds no saves. */
export function requestConnection(onCreated?: () => void): IDBOpenDBRequest {
  const request = indexedDB.open('toko-buku-senja');
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE);
    onCreated?.();
  };
  return request;
}
