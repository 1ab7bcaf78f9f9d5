import { type Refusal, refuse } from '../sim/outcome.ts';
import { APP, EXPORT_FORMAT } from './export-file.ts';
import { decode, type Format, fieldsOf, isCount } from './format.ts';

export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;

export type ImportRefusal = 'empty' | 'tooLarge' | 'foreign' | 'cutOff' | 'damaged' | 'newer';

export interface Imported {
  readonly ok: true;
  /** Validated, up-to-date states by their keys. */
  readonly states: ReadonlyMap<string, unknown>;
  readonly exportedAt: Date | undefined;
}

export type ImportResult = Imported | Refusal<ImportRefusal>;

/** Goes by the byte-order mark, or else by where the zero bytes of UTF-16's ASCII fall. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const zeros = (parity: number): number => bytes.slice(0, 400).filter((byte, at) => !byte && at % 2 === parity).length;
  const little = (first === 0xff && second === 0xfe) || zeros(1) > zeros(0);
  const big = (first === 0xfe && second === 0xff) || zeros(0) > zeros(1);
  return new TextDecoder(little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8').decode(bytes);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The braces around a message's `app` field, whatever else the message says. */
function unwrap(message: string): string | undefined {
  const mark = message.search(new RegExp(`"app"\\s*:\\s*"${APP}"`));
  const opened: number[] = [];
  for (let at = 0; mark >= 0 && at < message.length; at++) {
    if (message[at] === '{') opened.push(at);
    const start = message[at] === '}' ? opened.pop() : undefined;
    if (start !== undefined && start < mark && mark < at) return message.slice(start, at + 1);
  }
  return undefined;
}

function isPartOfAnExport(text: string): boolean {
  const opening = `{"app":"${APP}"`;
  return opening.startsWith(text) || text.includes(opening.slice(1)) || /"format":\d+,"state":|"booksSold":/.test(text);
}

function judge(file: unknown, formats: readonly Format<unknown>[]): ImportResult {
  const { app, format: version, exportedAt, saves } = fieldsOf(file);
  if (file !== undefined && app !== APP) return refuse('foreign');
  if (!isCount(version) || typeof saves !== 'object' || !saves || Array.isArray(saves)) {
    return refuse('damaged');
  }
  if (version > EXPORT_FORMAT) return refuse('newer');
  const states = new Map<string, unknown>();
  for (const [key, save] of Object.entries(saves)) {
    const format = formats.find((known) => known.key === key);
    // A mode that this version has never heard of would be dropped without a word.
    if (!format) return refuse('newer');
    const decoded = decode(format, save);
    if (decoded.kind !== 'good') return refuse(decoded.kind);
    states.set(key, decoded.state);
  }
  if (!states.size) return refuse('empty');
  const date = new Date(typeof exportedAt === 'string' ? exportedAt : Number.NaN);
  return { ok: true, states, exportedAt: Number.isNaN(date.getTime()) ? undefined : date };
}

export function readExport(text: string, formats: readonly Format<unknown>[]): ImportResult {
  if (text.length > MAX_IMPORT_BYTES) return refuse('tooLarge');
  if (!text.trim()) return refuse('empty');
  const straightened = text.replace(/[“”„‟«»＂]/g, '"');
  const squeezed = straightened.replace(/[\s\u00ad\u200b-\u200f\u2060]/g, '');
  // The least tampering is tried first: re-indenting puts a player's real spaces back into strings.
  let result: ImportResult = refuse(isPartOfAnExport(squeezed) ? 'cutOff' : 'foreign');
  for (const json of [parse(text.trim()) ? text.trim() : undefined, unwrap(straightened), unwrap(squeezed)]) {
    if (!result.ok && json?.includes(APP)) result = judge(parse(json), formats);
  }
  return result;
}
