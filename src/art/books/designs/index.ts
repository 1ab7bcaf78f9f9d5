import type { TitleId } from '../../../sim/career/content/titles.ts';
import { type Binding, BUSINESS, KIDS, NOVEL, RARE, TEENS } from '../bindings.ts';
import { business } from './business.ts';
import type { Design } from './design.ts';
import { kids, teens } from './kids.ts';
import { novel } from './novel.ts';
import { rare } from './rare.ts';

export interface Bound {
  readonly binding: Binding;
  readonly design: Design;
}

function bind<Id extends TitleId>(binding: Binding, designs: Record<Id, Design>): Record<Id, Bound> {
  const bound = {} as Record<Id, Bound>;
  for (const id in designs) bound[id] = { binding, design: designs[id] };
  return bound;
}

export const COVERS: Record<TitleId, Bound> = {
  ...bind(NOVEL, novel),
  ...bind(BUSINESS, business),
  ...bind(KIDS, kids),
  ...bind(TEENS, teens),
  ...bind(RARE, rare),
};
