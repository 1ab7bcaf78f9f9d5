import type { Locator, Page } from '@playwright/test';
import { whyNot } from '../../src/sim/career/actions.ts';
import { DOUBLE_TAP_MS } from '../../src/ui/parts/tap-guard.ts';
import { asking, stocked, withBooks } from '../support/books.ts';
import { after, atLevel, sleep } from '../support/career.ts';
import { CHRISTMAS, defaultDays, NO_CHALLENGES, playOn } from '../support/challenge.ts';
import { fixtureText } from '../support/fixtures.ts';
import { skips } from '../support/ten-day.ts';
import { morningAfter, reached } from '../support/town.ts';
import { keenDays } from '../support/year.ts';
import { openCareer, thrifty } from './support/career.ts';
import { DAY_TWO, openGame, played } from './support/dashboard.ts';
import { watchForFaults } from './support/faults.ts';
import { fixSeed, putSave, readStored } from './support/storage.ts';
import { doubleTapAt, spotOn, tapAt } from './support/taps.ts';
import { test as base, expect, PHONE } from './support/test.ts';

/** Each with its own gap between the two taps. The first taps once, and is what the others must match. */
const PHONES = [
  { viewport: PHONE, gap: undefined },
  { viewport: { width: 360, height: 640 }, gap: 80 },
  { viewport: { width: 390, height: 720 }, gap: 160 },
  { viewport: PHONE, gap: 250 },
];

/** The name of a button or a link; or a group, and the name of its button. */
type Step = string | RegExp | [group: string | RegExp, name: string | RegExp];

interface Tour {
  open(page: Page): Promise<unknown>;
  steps: Step[];
}

const PRICE = /^Rp/;
const canBuildKitchen = (career) =>
  !whyNot(career, { type: 'buildRoom', room: 'kitchen' }) && career.balance > 8000 && career.home.energy > 20;

const TOURS: Record<string, Tour> = {
  'the ten-day game': {
    open: (page) => openGame(page, played(...skips(10))),
    steps: ['Coba strategi lain', 'Riwayat'],
  },
  'the challenge': {
    async open(page) {
      await putSave(page, 'challenge', playOn(NO_CHALLENGES, CHRISTMAS, defaultDays(8).slice(0, -1)));
      await page.goto('./#/tantangan');
    },
    steps: [
      'Buka toko hari ini',
      'Lewati hari',
      'Lewati hari',
      'Latihan lagi',
      'Lewati hari',
      'Lihat hasil',
      'Ulangi latihan',
    ],
  },
  settings: {
    async open(page) {
      await putSave(page, 'ten-day', DAY_TWO);
      await page.goto('./#/pengaturan');
      await page.getByRole('textbox').fill(fixtureText('saves/export-1.json'));
    },
    steps: ['Periksa teks', 'Ya, ganti', 'Urungkan impor', 'Ya, urungkan'],
  },
  'Kembangkan, the shop, its report and the menu': {
    open: (page) => openCareer(page, after(thrifty(14), [sleep])),
    steps: [
      'Atur toko',
      'Kembangkan',
      ['Sudut roti', PRICE],
      ['Pajangan', PRICE],
      'Tim & iklan',
      'Rekrut kasir',
      'Perabot',
      ['Tanaman pot', PRICE],
      'Tempat 2',
      'Toko',
      'Atur toko',
      ['Bisnis Praktis', /^Pesan/],
      'Pesan otomatis',
      'Tutup toko',
      'Batal',
      'Tutup toko',
      'Ya, tutup',
      'Kardus loak',
      'Beli Rp140',
      /^Ambil satu/,
      'Mulai hari baru',
      /Selamat tidur/,
      'Menu',
      /^Pagi hari/,
      /^Ya, /,
      'Menu',
      'Karier baru',
      'Ya, mulai baru',
    ],
  },
  'advice and the catalogue': {
    open: (page) => openCareer(page, withBooks(asking('retiredSailor', atLevel(stocked, 2)), { damaged: ['kancil'] })),
    steps: [/Ada saran/, /^Sarankan.*Mercusuar/, 'Lanjut', 'Katalog', /Kancil/, /^Perbaiki/, /^Baca di/, /^Gantikan/],
  },
  'the paper': {
    open: (page) => openCareer(page, keenDays(26).mornings[26]),
    steps: [/^Koran Senja/, [/diskon/, PRICE], /^Lihat /],
  },
  home: {
    open: (page) => openCareer(page, reached(canBuildKitchen)),
    steps: ['Rumah', 'Dapur', 'Bangun', 'Ya, bangun', 'Anglo', 'Masak', 'Bekal', 'Makan'],
  },
  'the town and the mine': {
    open: (page) =>
      openCareer(
        page,
        morningAfter(({ mine, balance }) => mine.depth > 20 && balance > 6000),
      ),
    steps: [
      'Kota',
      'Toko roti',
      'Rp200',
      'Kota',
      'Pangkas rambut',
      'Rp300',
      'Ya, dandani',
      'Kota',
      'Tambang',
      'Gali',
      ['Tembaga', 'Gali'],
      'Coba',
    ],
  },
};

function controlFor(page: Page, step: Step): Locator {
  const within = Array.isArray(step) ? page.getByRole('group', { name: step[0], exact: true }) : page;
  const named = { name: Array.isArray(step) ? step[1] : step, exact: true };
  return within
    .getByRole('button', named)
    .or(within.getByRole('link', named))
    .or(within.getByRole('checkbox', named))
    .or(within.locator('summary').filter({ hasText: named.name }))
    .first();
}

async function take(page: Page, step: Step, gap: number | undefined): Promise<void> {
  const control = controlFor(page, step);
  // The clock is held, and some screens wait on it before they show or listen.
  await expect(async () => {
    if ((await control.isVisible()) && !(await page.locator('dialog.deaf').count())) return;
    await page.clock.runFor(200);
    throw new Error(`Not ready for a tap: ${control}`);
  }).toPass({ intervals: [20], timeout: 15_000 });
  const spot = await spotOn(control);
  await (gap ? doubleTapAt(page, spot, gap) : tapAt(page, spot, DOUBLE_TAP_MS));
}

/** What was played and kept, without the names and times that differ from one browser to the next. */
async function outcomeOf(page: Page) {
  const { earlier = [], ...records } = await readStored(page);
  return {
    states: Object.entries(records).map(([key, { state }]) => [key, state]),
    kept: earlier.map(({ cause, save }) => [cause, save.state]),
    address: new URL(page.url()).hash,
    dialog: await page.locator('dialog[open]').allTextContents(),
  };
}

const test = base.extend<{ pages: Page[] }>({
  /** One for each of `PHONES`, all with the same luck and a clock held at the same time. */
  pages: async ({ browser, baseURL, faults }, use) => {
    const options = { baseURL, hasTouch: true, reducedMotion: 'reduce', serviceWorkers: 'block' } as const;
    const pages = await Promise.all(PHONES.map(({ viewport }) => browser.newPage({ ...options, viewport })));
    for (const page of pages) {
      watchForFaults(page.context(), faults);
      await fixSeed(page, 7);
      await page.clock.install({ time: '2026-12-25T08:00+07:00' });
      await page.clock.pauseAt('2026-12-25T09:00+07:00');
    }
    await use(pages);
    await Promise.all(pages.map((page) => page.close()));
  },
});

for (const [name, { open, steps }] of Object.entries(TOURS)) {
  test(`${name}: a double tap does what a single tap does`, async ({ pages }) => {
    await Promise.all(pages.map(open));
    const before = await readStored(pages[0]);
    for (const step of steps) {
      await test.step(`${step}`, async () => {
        await Promise.all(pages.map((page, at) => take(page, step, PHONES[at].gap)));
        await expect(async () => {
          const [single, ...doubles] = await Promise.all(pages.map(outcomeOf));
          expect(doubles).toEqual([single, single, single]);
        }).toPass({ timeout: 15_000 });
      });
    }
    expect(await readStored(pages[0])).not.toEqual(before);
  });
}
