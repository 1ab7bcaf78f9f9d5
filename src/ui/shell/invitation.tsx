import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { invitationText } from '../../text/bundles/coaching.ts';
import { Button } from '../parts/button.tsx';

/**
 * To Karier, for a player who hasn't begun one. It loads none of Karier's code: it looks only whether there is a save,
 * and its picture is a file, made by `npm run screenshots`.
 */
export function Invitation({ engine, go }: { engine: Engine; go(address: string): void }): VNode | null {
  const text = invitationText.value;
  const [isNew, setNew] = useState(false);
  useEffect(() => {
    engine.database.read(['career']).then(
      ([save]) => setNew(!save),
      // Storage that fails is no place to begin one.
      () => {},
    );
  }, []);

  return isNew ? (
    <section class="card invitation" aria-labelledby="invitation">
      <img src="invitation.svg" alt="" width={120} height={120} />
      <div>
        <h3 id="invitation">{text.title}</h3>
        <p class="help">{text.detail}</p>
        <Button look="green" onClick={() => go('#/karier')}>
          {text.begin}
        </Button>
      </div>
    </section>
  ) : null;
}
