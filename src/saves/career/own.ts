import type { Own } from '../../sim/career/core/own.ts';
import { record, type Schema, where } from '../schema.ts';
import { orNull, table } from './schema.ts';

const name = where<string>((value) => typeof value === 'string' && value.length > 0 && value.length <= 1000);

export const own: Schema<Own> = record<Own>({ names: table(['shop', 'owner', 'cat'], orNull(name)) });
