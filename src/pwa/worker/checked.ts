/** A file of this version, as the build lists it. */
export interface Listed {
  readonly url: string;
  /** `sha256-`, then the digest of its bytes in base 64. */
  readonly integrity: string;
  /** Only a player who has chosen this language needs it. */
  readonly language?: string;
}

async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** The response, if it holds exactly what the build made. One that can't be had or read is as good as wrong. */
export async function checked(file: Listed, answer: Promise<Response | undefined>): Promise<Response | undefined> {
  try {
    const response = await answer;
    return response?.ok && (await integrityOf(response)) === file.integrity ? response : undefined;
  } catch {
    return undefined;
  }
}

/** Downloads are given up when none of them has had a byte for this long. One alone may only be waiting its turn. */
const STALLED_MS = 15_000;

let link = new AbortController();
let watchdog: number | undefined;

function expectMore(): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    link.abort();
    link = new AbortController();
  }, STALLED_MS);
}

/** Fails on a stalled link, where a plain `fetch` would keep every later repair waiting for it. */
async function fetchWhole(url: string, cache: RequestCache): Promise<Response> {
  expectMore();
  const response = await fetch(url, { cache, signal: link.signal });
  const reader = response.clone().body?.getReader();
  do expectMore();
  while (reader && !(await reader.read()).done);
  return response;
}

export async function download(file: Listed): Promise<Response | undefined> {
  // The browser's own cache may save a download, but it may also remember a half-uploaded file.
  return (await checked(file, fetchWhole(file.url, 'default'))) ?? checked(file, fetchWhole(file.url, 'reload'));
}
