import { type Light, PLAIN } from '../kit/outdoors/daylight.ts';
import { repeat } from '../kit/patterns.tsx';
import { type Art, box, line, mirrored, shape } from '../kit/shapes.tsx';

export function loaf(): Art {
  return [shape('M-8 0q-1-8 8-8t8 8z', '#cf8a42'), line('M-4-6l1 3m2-4l1 3m2-3l1 3', PLAIN.cream)];
}

export function barberPole(p: Light): Art {
  return [
    box(-2.5, -22, 5, 22, p.paper),
    line(repeat(3, -1.7, -3, 0, -7, 'l3.4-2'), p.clay, 1.7),
    line(repeat(2, -1.7, -6.5, 0, -7, 'l3.4-2'), p.indigo, 1.4),
    line('M-2 0h4M-2-22h4', p.gold, 3),
  ];
}

export function scales(metal: string): Art {
  return mirrored([line('M3 0H0v-13m0 2h7l-3 6m3-6l3 6', metal), shape('M3.5-5h7a3.5 2.5 0 0 1-7 0', metal)]);
}
