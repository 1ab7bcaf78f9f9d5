import type { VNode } from 'preact';
import { lookBackText } from '../../../text/bundles/career/year-pages.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, PATHS } from '../addresses.ts';

export function BackToShop(): VNode {
  return (
    <Button look="dark" onClick={() => goTo(...PATHS.shop)}>
      {lookBackText.value.back}
    </Button>
  );
}
