import { type Refusal, refuse } from '../sim/outcome.ts';
import { APP, EXPORT_FORMAT } from './export-file.ts';
import { decode, type Format, fieldsOf, isCount } from './format.ts';

/** Ten thousand runs take about 30 MB, and twice that once re-indented or saved as UTF-16. */
export const MAX_IMPORT_BYTES: number = 128 * 1024 * 1024;
/** An export nests about ten deep. Far deeper junk would keep the parser busy for seconds. */
export const MAX_NESTING = 64;

export type ImportRefusal = 'empty' | 'tooLarge' | 'tooDeep' | 'foreign' | 'cutOff' | 'damaged' | 'newer';

/** Validated, up-to-date states by their keys. */
export type States = ReadonlyMap<string, unknown>;

export interface Imported {
  readonly ok: true;
  readonly states: States;
  /** Saves that had left play, and that the exporting browser could not store. */
  readonly earlier: readonly States[];
  /** The keys of the modes that the exporting browser could not read whole. */
  readonly lacks: readonly string[];
  readonly exportedAt: Date | undefined;
}

/** `field` names the first part of a damaged save that is wrong. */
type Refused = Refusal<ImportRefusal> & { readonly field?: string };

export type ImportResult = Imported | Refused;

function isTooDeep(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length && depth <= MAX_NESTING; at++) {
    const character = json[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth = Math.max(0, depth - 1);
  }
  return depth > MAX_NESTING;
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

function judgeSaves(saves: unknown, formats: readonly Format<unknown>[]): { ok: true; states: States } | Refused {
  if (typeof saves !== 'object' || !saves || Array.isArray(saves)) return refuse('damaged');
  const states = new Map<string, unknown>();
  for (const [key, save] of Object.entries(saves)) {
    const format = formats.find((known) => known.key === key);
    // A mode that this version has never heard of would be dropped without a word.
    if (!format) return refuse('newer');
    const decoded = decode(format, save);
    if (decoded.kind === 'newer') return refuse('newer');
    if (decoded.kind === 'damaged') return { ...refuse('damaged'), field: [key, ...decoded.fault].join('.') };
    states.set(key, decoded.state);
  }
  return { ok: true, states };
}

function judge(file: unknown, formats: readonly Format<unknown>[]): ImportResult {
  const { app, format: version, exportedAt, saves, earlier = [], lacks } = fieldsOf(file);
  if (file !== undefined && app !== APP) return refuse('foreign');
  if (!isCount(version)) return refuse('damaged');
  if (version > EXPORT_FORMAT) return refuse('newer');
  const inPlay = judgeSaves(saves, formats);
  if (!inPlay.ok) return inPlay;
  const left: States[] = [];
  for (const each of [earlier].flat()) {
    const judged = judgeSaves(each, formats);
    if (!judged.ok) return judged;
    left.push(judged.states);
  }
  if (!inPlay.states.size && !left.length) return refuse('empty');
  const date = new Date(typeof exportedAt === 'string' ? exportedAt : Number.NaN);
  return {
    ...inPlay,
    earlier: left,
    lacks: formats.map(({ key }) => key).filter((key) => [lacks].flat().includes(key)),
    exportedAt: Number.isNaN(date.getTime()) ? undefined : date,
  };
}

export function readExport(text: string, formats: readonly Format<unknown>[]): ImportResult {
  if (text.length > MAX_IMPORT_BYTES) return refuse('tooLarge');
  if (!text.trim()) return refuse('empty');
  if (isTooDeep(text)) return refuse('tooDeep');
  // The least tampering is tried first: re-indenting puts a player's real spaces back into strings.
  const whole = text.includes(APP) ? parse(text.trim()) : undefined;
  let result = whole === undefined ? undefined : judge(whole, formats);
  if (result?.ok) return result;
  const straightened = text.replace(/[“”„‟«»＂]/g, '"');
  const squeezed = straightened.replace(/[\s\u00ad\u200b-\u200f\u2060]+/g, '');
  for (const message of [straightened, squeezed]) {
    const json: string | undefined = result?.ok ? undefined : unwrap(message);
    // A stray quote among a chat's words may have hidden the nesting so far.
    if (json && json !== text) result = isTooDeep(json) ? refuse('tooDeep') : judge(parse(json), formats);
    else if (json) result ??= refuse('damaged');
  }
  return result ?? refuse(isPartOfAnExport(squeezed) ? 'cutOff' : 'foreign');
}
