import type * as id from '../../id/career/voices.ts';
import { aminah } from './residents/aminah.ts';
import { arif } from './residents/arif.ts';
import { bayu } from './residents/bayu.ts';
import { daeng } from './residents/daeng.ts';
import { darto } from './residents/darto.ts';
import { laras } from './residents/laras.ts';
import { made } from './residents/made.ts';
import { meilan } from './residents/meilan.ts';
import { ningsih } from './residents/ningsih.ts';
import { obet } from './residents/obet.ts';
import { rina } from './residents/rina.ts';
import { sari } from './residents/sari.ts';
import { tiur } from './residents/tiur.ts';
import { togar } from './residents/togar.ts';
import { wulan } from './residents/wulan.ts';
import { yusuf } from './residents/yusuf.ts';

export const voiceText: typeof id.voiceText = {
  sari,
  bayu,
  ningsih,
  darto,
  laras,
  togar,
  meilan,
  yusuf,
  wulan,
  made,
  rina,
  obet,
  aminah,
  daeng,
  tiur,
  arif,
};
