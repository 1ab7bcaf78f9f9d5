import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Looks } from '../../../art/people/looks.ts';
import type { Played } from '../../../sim/career/core/scenes.ts';
import type { SceneId } from '../../../sim/career/scenes/all.ts';
import type { Script } from '../../../text/script.ts';

export interface Moment<Id extends SceneId = SceneId> {
  readonly id: Id;
  readonly played: Played;
  /** The scene's title. */
  readonly label: string;
  /** Whose line is showing. Undefined at the choice, and once the scene is over. */
  readonly speaker: string | undefined;
  /** Which line that is, from 0. Infinity once the scene is over. */
  readonly line: number;
}

/** How a family of scenes is shown. Each file in `families` exports one, as `telling`, and is fetched when it opens. */
export interface Telling<Id extends SceneId = SceneId> {
  readonly scripts: ReadonlySignal<Readonly<Record<Id, Script<string, string>>>>;
  /** The faces of its scripts' `extras`. */
  readonly extras?: Readonly<Record<string, Looks>>;
  readonly Picture: FunctionComponent<Moment<Id>>;
  /** Shown beneath the outcome, once the scene is over. */
  readonly Afterword?: FunctionComponent<Moment<Id>>;
}
