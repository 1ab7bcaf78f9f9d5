export interface Tuning {
  /** The numbers by which its keys are written, from the lowest. */
  readonly keys: string;
  /** Of each key, from the 6. */
  readonly cents: readonly number[];
  readonly octave: number;
}

/** All the tunings meet on this note, as the two halves of a gamelan do. The door bell is tuned to it. */
const SIX_HZ = 460;

// A gamelan's octaves are a little wide.
export const SLENDRO: Tuning = { keys: '12356', cents: [-955, -724, -481, -238, 0], octave: 1208 };
export const PELOG_NEM: Tuning = { keys: '12356', cents: [-785, -665, -527, -110, 0], octave: 1206 };
export const PELOG_LIMA: Tuning = { keys: '12456', cents: [-785, -665, -246, -110, 0], octave: 1206 };
export const PELOG_BARANG: Tuning = { keys: '23567', cents: [-665, -527, -110, 0, 158], octave: 1206 };
export const MAJOR: Tuning = { keys: '1234567', cents: [-900, -700, -500, -400, -200, 0, 200], octave: 1200 };

/** A step counts keys up or down from the tuning's lowest. */
export function hzOf({ cents, octave }: Tuning, step: number): number {
  const octaves = Math.floor(step / cents.length);
  return SIX_HZ * 2 ** (((cents[step - octaves * cents.length] ?? 0) + octaves * octave) / 1200);
}

export interface Written {
  readonly step: number;
  /** In beats. */
  readonly at: number;
  readonly length: number;
}

/**
 * Reads cipher notation, as Indonesians write music. A digit is a beat on that key, an octave down for each `,`
 * or up for each `'`. A `.` holds it for another beat, and `0` is a rest.
 */
export function read({ keys }: Tuning, line: string): Written[] {
  const notes: Written[] = [];
  let at = 0;
  for (const mark of line.match(/\d[,']*\.*/g) ?? []) {
    const count = (sign: string): number => mark.split(sign).length - 1;
    const key = keys.indexOf(mark.charAt(0));
    const length = 1 + count('.');
    if (key >= 0) notes.push({ step: key + keys.length * (count("'") - count(',')), at, length });
    at += length;
  }
  return notes;
}
