import type { VNode } from 'preact';
import { isBankrupt } from '../../../sim/career/shop/bills.ts';
import { morningsOnOffer, type SaveAction } from '../../../sim/career/step.ts';
import { keysOf } from '../../../sim/table.ts';
import { careerText, ownText } from '../../../text/bundles/career/common.ts';
import { soundText } from '../../../text/bundles/sound.ts';
import { dialogGone } from '../../parts/back-button.ts';
import { Button } from '../../parts/button.tsx';
import { subpath } from '../../router.ts';
import { goTo } from '../addresses.ts';
import { LOOKS_PATH } from '../own/address.ts';
import { NameField } from '../own/name-field.tsx';
import { type Question, usePlay } from '../play.ts';
import { Gramophone } from '../sound/gramophone.tsx';
import { PartSwitches } from '../sound/part-switches.tsx';
import { LooksView } from './looks-view.tsx';

function YourShop(): VNode {
  const text = ownText.value;
  return (
    <section class="stack" aria-label={text.title}>
      <h3>{text.title}</h3>
      {keysOf(text.names).map((what) => (
        <NameField key={what} what={what} />
      ))}
      <Button onClick={() => goTo(...LOOKS_PATH)}>{text.dressUp}</Button>
    </section>
  );
}

export function Menu(): VNode {
  return subpath.value[1] === LOOKS_PATH[1] ? <LooksView /> : <MainMenu />;
}

function MainMenu(): VNode {
  const text = careerText.value.menu;
  const play = usePlay();
  const save = play.game.state.value;
  const { career } = save;

  async function begin(action: SaveAction, question: Question | undefined): Promise<void> {
    if (!(await play.confirm(action, question))) return;
    if (question) await dialogGone();
    goTo('toko');
  }

  // A bankrupt shop has nothing left to lose by going back.
  const ruined = career.today.closed && isBankrupt(career);
  const goBack = (day: number): Promise<void> =>
    begin(
      { type: 'goBack', day },
      ruined ? undefined : { title: text.askGoBack(day), detail: text.goBackDetail, confirm: text.confirmGoBack },
    );
  const startAfresh = (): Promise<void> =>
    begin(
      { type: 'newCareer', seed: play.newSeed() },
      { title: text.askFresh, detail: text.freshDetail(career.day), confirm: text.confirmFresh },
    );

  return (
    <div class="card stack sheet">
      <h2>{text.title}</h2>
      {!ruined && (
        <Button look="accent" onClick={() => goTo('toko')}>
          {text.backToShop}
        </Button>
      )}
      {!ruined && <YourShop />}
      <section class="stack mornings" aria-label={text.resume}>
        <div>
          <h3>{text.resume}</h3>
          <p class="help">{text.resumeHelp}</p>
        </div>
        {morningsOnOffer(save).map(({ day, balance, rating }) => (
          <Button key={day} onClick={() => goBack(day)}>
            {text.morning(day)}{' '}
            <small>
              {text.standing(balance, rating)}
              {day === save.lastSolvent.day && ` · ${text.solvent}`}
            </small>
          </Button>
        ))}
      </section>
      <section class="stack" aria-label={soundText.value.title}>
        <h3>{soundText.value.title}</h3>
        <PartSwitches keeping={play.game} />
      </section>
      <Gramophone />
      <div class="stack afresh">
        <p class="help">{text.freshHelp}</p>
        <Button look="dark" onClick={startAfresh}>
          {text.fresh}
        </Button>
      </div>
    </div>
  );
}
