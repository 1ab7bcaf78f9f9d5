import { shellText } from '../../text/bundles/front.ts';
import { type Picture, siteAddress } from './share.tsx';

export type Pen = CanvasRenderingContext2D;

const SIDE = 1080;
export const MIDDLE: number = SIDE / 2;
/** The sheet of paper that a postcard's own part is drawn on. */
export const SHEET = { x: 50, y: 210, width: 980, height: 730 } as const;

/** The page's own colours and fonts, by their names in `tokens.css`. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function setType(pen: Pen, size: number, family: 'serif' | 'sans', colour: string): void {
  pen.font = `${family === 'serif' ? 700 : 400} ${size}px ${token(family)}`;
  pen.fillStyle = token(colour);
}

/** Centred on the card, and squeezed if it would be wider than the sheet. */
export function write(pen: Pen, text: string, y: number): void {
  pen.fillText(text, MIDDLE, y, SHEET.width - 60);
}

export function paint(pen: Pen, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function dusk(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, 760);
  sky.addColorStop(0, '#5d3a68');
  sky.addColorStop(0.35, '#c4603a');
  sky.addColorStop(1, '#ffc871');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, SIDE, SIDE);
  paint(pen, 'M900 215a80 80 0 1 1 0 1z', '#ffd98a');
  paint(pen, 'M0 700q270-150 540 0t540-60v440H0z', '#41704c');
  paint(pen, 'M0 900h1080v180H0z', token('ink'));
}

/** A square picture to share. It bears the site's address, since some apps drop the text that is sent with a picture. */
export function postcard(heading: string, farewell: string, drawSheet: (pen: Pen) => void): Picture {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d') as Pen;
  const { x, y, width, height } = SHEET;
  pen.textAlign = 'center';
  dusk(pen);
  setType(pen, 76, 'serif', 'card');
  write(pen, shellText.value.title, 108);
  setType(pen, 38, 'sans', 'card');
  write(pen, heading, 168);
  write(pen, farewell, 1000);
  setType(pen, 32, 'sans', 'glow');
  write(pen, siteAddress().replace(/^.*?\/\/|\/(index\.html)?$/g, ''), 1048);

  // A thick line with round joins gives the sheet its corners.
  pen.fillStyle = pen.strokeStyle = token('card');
  pen.lineJoin = 'round';
  pen.lineWidth = 60;
  pen.strokeRect(x + 30, y + 30, width - 60, height - 60);
  pen.fillRect(x + 30, y + 30, width - 60, height - 60);
  drawSheet(pen);

  // Not PNG, in which the sky alone would be slow to send.
  const type = 'image/jpeg';
  const address = canvas.toDataURL(type, 0.9);
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return { file: new File([bytes], 'toko-buku-senja.jpg', { type }), address };
}
