import type { VNode } from 'preact';
import { growthText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { usePlay } from '../play.ts';

export function RushButton(): VNode {
  const play = usePlay();
  return <Button onClick={() => play.attempt({ type: 'rush' })}>{growthText.value.rush.button}</Button>;
}
