import { WithReaders } from './books/advice-dialog.tsx';
import { Letter, OpeningPictures } from './books/greeting.tsx';
import './parts/parts.css';
import './career-page.css';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { prepareEasel } from '../../art/kit/painted/easel.ts';
import { careerMode } from '../../modes/career.ts';
import { unlessHome, unlessTown } from '../../sim/career/core/access.ts';
import type { Lack } from '../../sim/career/core/rule.ts';
import { keysOf } from '../../sim/table.ts';
import { careerText } from '../../text/bundles/career/common.ts';
import { dropUnclaimedStep } from '../parts/back-button.ts';
import { subpath } from '../router.ts';
import { Footer } from '../shell/footer.tsx';
import type { Services } from '../shell/services.ts';
import { addressOf, YEAR_PATHS } from './addresses.ts';
import { GrowthView } from './growth/growth-view.tsx';
import { Hud } from './hud.tsx';
import { Menu } from './menu.tsx';
import { MissingWords } from './missing-words.tsx';
import { onDemandView } from './on-demand-view.tsx';
import { QuestionDialog, Remark } from './parts/prompts.tsx';
import { useFocusHeir } from './parts/use-focus-heir.ts';
import { createPlay, PlayContext, usePlay } from './play.ts';
import { Evening } from './report/evening.tsx';
import { DueScenes, sceneViewAt } from './scenes/scene-view.tsx';
import { OpenShop } from './shop/open-shop.tsx';
import { PaperLine } from './year/paper-line.tsx';

// Now, so that the painter is ready by the time that the save has been read.
prepareEasel();

function Shop(services: Services): VNode {
  const { career } = usePlay();
  if (career.books.greeting === 'opening') return <OpeningPictures />;
  const Day = career.today.closed ? Evening : OpenShop;
  return (
    <>
      <Letter />
      <DueScenes {...services} />
      <PaperLine />
      <Day key={`${career.seed} ${career.day}`} />
    </>
  );
}

const VIEWS: Readonly<Record<keyof typeof careerText.value.views, FunctionComponent<Services>>> = {
  toko: Shop,
  katalog: onDemandView(() => import('./catalogue/catalogue-view.tsx').then((module) => module.CatalogueView)),
  usaha: GrowthView,
  rumah: onDemandView(() => import('./home/home-view.tsx').then((module) => module.HomeView)),
  kota: onDemandView(() => import('./town/town-view.tsx').then((module) => module.TownView)),
  menu: Menu,
};

/** It has no tab: the paper's line in the shop leads to it. */
const YearView = onDemandView(() => import('./year/year-view.tsx').then((module) => module.YearView));

function Views(services: Services): VNode {
  const text = careerText.value;
  const { career } = usePlay();
  const isShut: { [View in keyof typeof VIEWS]?: Lack } = { rumah: unlessHome(career), kota: unlessTown(career) };
  const views = keysOf(VIEWS).filter((view) => !isShut[view]);
  const [asked] = subpath.value;
  const isYear = Object.values(YEAR_PATHS).some((path) => path === asked);
  const SceneView = sceneViewAt(career, subpath.value);
  const current = isYear || SceneView ? undefined : (views.find((view) => view === asked) ?? 'toko');
  const View = current ? VIEWS[current] : (SceneView ?? YearView);
  useLayoutEffect(() => void scrollTo(0, 0), [current]);
  return (
    <>
      <Hud />
      <nav class="choice" aria-label={text.places}>
        {views.map((view) => (
          <a key={view} href={addressOf(view)} aria-current={view === current ? 'page' : undefined}>
            {text.views[view]}
          </a>
        ))}
      </nav>
      <main>
        <MissingWords updates={services.updates} />
        <WithReaders updates={services.updates}>
          <View {...services} />
        </WithReaders>
        <QuestionDialog />
        <Remark />
      </main>
    </>
  );
}

export function CareerPage(services: Services): VNode {
  const { engine } = services;
  const play = useMemo(() => createPlay(engine.open(careerMode), engine.newSeed), [engine]);
  const root = useFocusHeir();
  useLayoutEffect(() => {
    dropUnclaimedStep();
    // A field that a reload has closed has been left.
    play.game.act({ type: 'finishTyping' });
    // A closed dialog steps back in the history, which would scroll the next screen to where the last one stood.
    history.scrollRestoration = 'manual';
    return () => {
      history.scrollRestoration = 'auto';
    };
  }, []);
  return (
    <PlayContext.Provider value={play}>
      <div class="career" ref={root}>
        {play.game.status.value === 'ready' ? (
          <Views {...services} />
        ) : (
          <main class="masthead">
            <h1>{careerText.value.title}</h1>
          </main>
        )}
      </div>
      <Footer />
    </PlayContext.Provider>
  );
}
