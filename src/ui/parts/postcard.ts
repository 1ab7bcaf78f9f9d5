import type { Area } from '../../art/kit/stage.tsx';
import { shellText } from '../../text/bundles/front.ts';
import { type Picture, siteAddress } from './share.tsx';

export type Pen = CanvasRenderingContext2D;

export const SIDE = 1080;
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

export const DUSK: Readonly<Record<'high' | 'middle' | 'low' | 'sun' | 'hills', string>> = {
  high: '#5d3a68',
  middle: '#c4603a',
  low: '#ffc871',
  sun: '#ffd98a',
  hills: '#41704c',
};

/** Points of the margin whose colours are known. Nothing may be drawn over them. */
const LANDMARKS = [
  { x: 20, y: 2, colour: DUSK.high },
  { x: 20, y: 266, colour: DUSK.middle },
  { x: 20, y: 820, colour: DUSK.hills },
  { x: 1060, y: 820, colour: DUSK.hills },
];

/** Out of 255. It allows for JPEG, and for the guards that add only a faint noise. */
const TOLERANCE = 16;

function newPen(): Pen {
  return Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d') as Pen;
}

/** A browser that guards against fingerprinting gives stripes, or a blank, for whatever is read from a canvas. */
async function isTrue(address: string): Promise<boolean> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const pen = newPen();
  pen.drawImage(image, 0, 0);
  return LANDMARKS.every(({ x, y, colour }) => {
    const seen = pen.getImageData(x, y, 1, 1).data;
    const meant = colour.match(/\w\w/g) ?? [];
    return meant.every((hex, at) => Math.abs(Number.parseInt(hex, 16) - (seen[at] ?? 0)) <= TOLERANCE);
  });
}

function dusk(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, 760);
  sky.addColorStop(0, DUSK.high);
  sky.addColorStop(0.35, DUSK.middle);
  sky.addColorStop(1, DUSK.low);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, SIDE, SIDE);
  paint(pen, 'M0 700q270-150 540 0t540-60v440H0z', DUSK.hills);
  paint(pen, 'M0 900h1080v180H0z', token('ink'));
}

/** The game's name and a heading, over a blank sheet. */
export function headedSheet(pen: Pen, heading: string): void {
  paint(pen, 'M900 215a80 80 0 1 1 0 1z', DUSK.sun);
  setType(pen, 76, 'serif', 'card');
  write(pen, shellText.value.title, 108);
  setType(pen, 38, 'sans', 'card');
  write(pen, heading, 168);
  paper(pen, SHEET, 30);
}

export function paper(pen: Pen, { x, y, width, height }: Area, round: number): void {
  // A thick line with round joins gives it its corners.
  const inner = [x + round, y + round, width - 2 * round, height - 2 * round] as const;
  pen.fillStyle = pen.strokeStyle = token('card');
  pen.lineJoin = 'round';
  pen.lineWidth = 2 * round;
  pen.strokeRect(...inner);
  pen.fillRect(...inner);
}

interface Wording {
  readonly heading: string;
  readonly farewell: string;
  /** What the picture shows, in words. */
  readonly summary: string;
}

/**
 * A square picture to share, or a rejection where the browser won't give a true one.
 * It bears the site's address, since some apps drop the text that is sent with a picture.
 */
export async function postcard({ heading, farewell, summary }: Wording, draw: (pen: Pen) => void): Promise<Picture> {
  const pen = newPen();
  pen.textAlign = 'center';
  dusk(pen);
  draw(pen);
  pen.textAlign = 'center';
  setType(pen, 38, 'sans', 'card');
  write(pen, farewell, 1000);
  setType(pen, 32, 'sans', 'glow');
  write(pen, siteAddress().replace(/^.*?\/\/|\/(index\.html)?$/g, ''), 1048);

  // Not PNG, in which the sky alone would be slow to send.
  const type = 'image/jpeg';
  const address = pen.canvas.toDataURL(type, 0.9);
  if (!(await isTrue(address))) throw new Error('The browser has scrambled the picture.');
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return { file: new File([bytes], 'toko-buku-senja.jpg', { type }), address, description: `${heading}: ${summary}` };
}
