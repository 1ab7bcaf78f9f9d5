import type { VNode } from 'preact';
import { whyNoReadingEvening } from '../../../sim/career/books/reading-evenings.ts';
import { isClosingEvening } from '../../../sim/career/goals/year-end.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, YEAR_PATHS } from '../addresses.ts';
import { Item } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

/** What the evening holds besides the report. */
export function Tonight(): VNode | null {
  const text = paperText.value.tonight;
  const { career } = usePlay();
  const [closesYear, canHost] = [isClosingEvening(career), !whyNoReadingEvening(career)];
  if (!closesYear && !canHost) return null;
  return (
    <div class="card">
      {closesYear && (
        <Item title={text.yearEnd} detail={text.yearEndDetail}>
          <Button look="accent" onClick={() => goTo(YEAR_PATHS.yearEnd)}>
            {text.join}
          </Button>
        </Item>
      )}
      {canHost && (
        <Item title={text.evening} detail={text.eveningDetail}>
          <Button onClick={() => goTo(YEAR_PATHS.evening)}>{text.prepare}</Button>
        </Item>
      )}
    </div>
  );
}
