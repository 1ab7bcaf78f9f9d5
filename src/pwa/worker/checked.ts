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

export async function download(file: Listed): Promise<Response | undefined> {
  // The browser's own cache may save a download, but it may also remember a half-uploaded file.
  return (await checked(file, fetch(file.url))) ?? checked(file, fetch(file.url, { cache: 'reload' }));
}
