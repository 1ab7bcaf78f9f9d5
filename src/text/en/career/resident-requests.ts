import type { ResidentId } from '../../../sim/career/content/residents.ts';
import type { ResidentRequestText } from '../../id/career/resident-requests.ts';
import { earlierResidents } from './resident-requests/earlier.ts';
import { laterResidents } from './resident-requests/later.ts';

export const residentRequestText: Record<ResidentId, ResidentRequestText> = { ...earlierResidents, ...laterResidents };
