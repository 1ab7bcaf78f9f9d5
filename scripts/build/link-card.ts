/** In `public/`, and of the shape that chat apps crop to. */
export const LINK_PICTURE = { path: 'screenshots/link.jpg', width: 1200, height: 630 } as const;

/**
 * Adds the picture to the card that a chat app makes of a link. Its address must be absolute, so with no site there is
 * none. There is no `og:url`: apps that follow it would lose a challenge's date.
 */
export function withLinkPicture(html: string, site: string | undefined): string {
  if (!site) return html;
  if (!/^https?:\/\//.test(site) || !URL.canParse(site)) {
    throw new Error(`SENJA_SITE_URL is "${site}", but must be a whole address, such as https://example.com/toko/`);
  }
  const { origin, pathname } = new URL(site);
  const picture = `${origin}${pathname.replace(/\/?(index\.html)?$/, '/')}${LINK_PICTURE.path}`;
  const tags = `<meta property="og:image" content="${picture}"><meta name="twitter:card" content="summary_large_image">`;
  return html.replace('<meta property="og:title"', (title) => tags + title);
}
