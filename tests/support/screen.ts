import { signal } from '@preact/signals';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { createPlay, PlayContext } from '../../src/ui/career/play.ts';

/** A career's screen that can be read, but not played. */
const playOn = (save) => createPlay({ state: signal(save), happened: signal([]) }, () => 0);

const ENTITIES = { '&amp;': '&', '&quot;': '"', '&lt;': '<' };

export const htmlOn = (save, component, props = {}) =>
  render(h(PlayContext.Provider, { value: playOn(save) }, h(component, props)));

/** The words that a part of the screen shows for this save, a line to each paragraph, heading, row or button. */
export function linesOn(save, component, props = {}) {
  return htmlOn(save, component, props)
    .replace(/<svg.*?<\/svg>|<span aria-hidden.*?<\/span>|<p [^>]*\bhidden[ >].*?<\/p>/gs, '')
    .replace(/(<\/button>)?<\/(th|dt)>/g, ' ')
    .replace(/<\/(p|h\d|li|tr|caption|button|div)>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity])
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

export const wordsOn = (...part) => linesOn(...part).join(' ');
