import { WithReaders } from './books/advice-dialog.tsx';
import './parts/parts.css';
import './frame/frame.css';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { prepareEasel } from '../../art/kit/painted/easel.ts';
import { careerMode } from '../../modes/career.ts';
import type { Career } from '../../sim/career/core/career.ts';
import { keysOf } from '../../sim/table.ts';
import { careerText } from '../../text/bundles/career/common.ts';
import { dropUnclaimedStep } from '../parts/back-button.ts';
import { type Path, subpath } from '../router.ts';
import { Footer } from '../shell/footer.tsx';
import type { Services } from '../shell/services.ts';
import { DayView } from './day/day-view.tsx';
import { isShut, PlacesBar } from './frame/places-bar.tsx';
import { Hud } from './hud.tsx';
import { isInAgenda } from './leads/places.ts';
import { MissingWords } from './missing-words.tsx';
import { onDemandView } from './on-demand-view.tsx';
import { WithFrontage } from './own/frontage.tsx';
import { QuestionDialog, Remark } from './parts/prompts.tsx';
import { useFocusHeir } from './parts/use-focus-heir.ts';
import { createPlay, PlayContext, usePlay } from './play.ts';
import { sceneViewAt } from './scenes/scene-view.tsx';

// Now, so that the painter is ready by the time that the save has been read.
prepareEasel();

const VIEWS: Readonly<Record<string, FunctionComponent<Services>>> = {
  katalog: onDemandView(() => import('./catalogue/catalogue-view.tsx').then((module) => module.CatalogueView)),
  usaha: onDemandView(() => import('./growth/growth-view.tsx').then((module) => module.GrowthView)),
  rumah: onDemandView(() => import('./home/home-view.tsx').then((module) => module.HomeView)),
  kota: onDemandView(() => import('./town/town-view.tsx').then((module) => module.TownView)),
  menu: onDemandView(() => import('./menu/menu.tsx').then((module) => module.Menu)),
};

const YearView = onDemandView(() => import('./year/year-view.tsx').then((module) => module.YearView));

/** An address that leads nowhere, or somewhere still shut, shows the shop. */
function viewAt(career: Career, path: Path): FunctionComponent<Services> {
  const word = keysOf(VIEWS).find((view) => view === path[0]);
  return sceneViewAt(career, path) ?? (isInAgenda(path) ? YearView : (word && VIEWS[word]) || DayView);
}

function Views(services: Services): VNode {
  const { career } = usePlay();
  const path = isShut(career, subpath.value[0]) ? [] : subpath.value;
  const View = viewAt(career, path);
  useLayoutEffect(() => void scrollTo(0, 0), [View]);
  return (
    <>
      <Hud />
      <PlacesBar path={path} />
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
          <WithFrontage>
            <Views {...services} />
          </WithFrontage>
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
