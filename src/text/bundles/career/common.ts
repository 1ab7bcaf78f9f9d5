import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/common.ts';

export const {
  amountText,
  careerText,
  gainText,
  goalText,
  growthText,
  lackText,
  ownText,
  reportText,
  goodsText,
  shopText,
  thingText,
  townNewsText,
} = bundle(indonesian, import.meta.glob(['../../*/career/common.ts', '!../../id/**']));
