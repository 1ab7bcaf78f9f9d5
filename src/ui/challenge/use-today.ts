import { useEffect, useState } from 'preact/hooks';
import { dateInJakarta, msUntilMidnight } from '../../engine/calendar.ts';
import type { DateNumber } from '../../sim/ten-day/challenge/opening.ts';

/** The date in Jakarta. A sleeping phone runs no timers, so a return to the app looks at the clock too. */
export function useToday(): DateNumber {
  const [looked, setLooked] = useState(0);
  useEffect(() => {
    const look = (): void => setLooked(looked + 1);
    const timer = setTimeout(look, msUntilMidnight(Date.now()));
    document.addEventListener('visibilitychange', look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [looked]);
  return dateInJakarta(Date.now());
}
