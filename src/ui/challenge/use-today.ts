import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { dateInJakarta, msUntilMidnight } from '../../modes/calendar.ts';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';

/** The date in Jakarta. A sleeping phone runs no timers, so a return to the app looks at the clock too. */
export function useToday(): DateNumber {
  const looks = useSignal(0);
  useEffect(() => {
    const look = (): number => looks.value++;
    const timer = setTimeout(look, msUntilMidnight(Date.now()));
    document.addEventListener('visibilitychange', look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [looks.value]);
  return dateInJakarta(Date.now());
}
