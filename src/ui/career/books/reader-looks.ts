import { type Looks, looksFrom } from '../../../art/people/looks.ts';
import type { AskId } from '../../../sim/career/content/asks.ts';
import { askOf } from '../../../sim/career/content/asks.ts';
import type { RequestId } from '../../../sim/career/content/requests/all.ts';
import { REQUEST_IDS, REQUESTS } from '../../../sim/career/content/requests/all.ts';
import type { Request } from '../../../sim/career/content/requests/request.ts';
import { branch } from '../../../sim/luck.ts';
import { lookOf } from '../staging.ts';

const KINDS: Readonly<Record<Request['who'], readonly [age: Looks['age'], isFemale: boolean]>> = {
  girl: ['child', true],
  boy: ['child', false],
  youngWoman: ['adult', true],
  youngMan: ['adult', false],
  woman: ['adult', true],
  man: ['adult', false],
  oldWoman: ['elder', true],
  oldMan: ['elder', false],
};

/** The first face in the crowd that suits the words. It is the same in every career. */
function strangersLook(request: RequestId): number {
  const { who } = REQUESTS[request];
  const [age, isFemale] = KINDS[who];
  for (let turn = 0; ; turn++) {
    const look = branch(REQUEST_IDS.indexOf(request), turn);
    const looks = looksFrom(look);
    const isHers = !['short', 'parted', 'curly'].includes(looks.hair);
    const isTooOld = who === 'youngMan' && looks.accessories.includes('moustache');
    if (looks.age === age && isHers === isFemale && !isTooOld) return look;
  }
}

/** For `dress`. */
export function lookOfReader(id: AskId): number {
  const ask = askOf(id);
  return ask.resident ? lookOf(ask.resident) : strangersLook(ask.request);
}
