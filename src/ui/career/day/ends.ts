// The two ends of a day.
export { Evening } from '../report/evening.tsx';
export { MorningCard } from './morning-card.tsx';
export { Tonight } from './tonight.tsx';
