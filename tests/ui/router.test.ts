import { expect, test } from 'vitest';
import { wordsOf } from '../../src/ui/router.ts';

test.each(['', '.', ',', '!', ').', '...', '/', '/.', '?dari=teman.', '.?x=1', '%22', '%E2%80%9D.', '%20', '_', '*'])(
  'a link followed by "%s" is the same link',
  (tail) => {
    expect(wordsOf(`#/tantangan/2026-12-25${tail}`)).toEqual(['tantangan', '2026-12-25']);
    expect(wordsOf(`#/karier${tail}`)).toEqual(['karier']);
  },
);
