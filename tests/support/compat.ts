// Reads built code against MDN's compatibility data, and names what one of the oldest browsers lacks.
import { createRequire } from 'node:module';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import stylelint from 'stylelint';
import { BROWSERS } from '../../scripts/build/browsers.ts';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = BROWSERS.map((target) => /^(\D+)(.+)$/.exec(target).slice(1));
const browserslist = OLDEST.map((browser) => browser.join(' '));

function isInEvery({ support }): boolean {
  return OLDEST.every(([name, version]) =>
    [support[name]]
      .flat()
      .some(
        (one) =>
          !one.prefix && !one.flags && Number.parseFloat(`${one.version_added}`.replace('≤', '')) <= Number(version),
      ),
  );
}

/** What the game's code handles. Rarer things have methods with names as plain as the game's own, such as `take`. */
const HANDLED =
  /^(Array|String|Object|Promise|Map|Set|Math|(HTML\w*|SVG\w*)?Element|Node|Document|Window|Navigator|Blob|Crypto|IDB\w+|CanvasRenderingContext2D|\w*Audio(Context|Param|Node))$/;

/** Built code has no types, so a call is known by its name: one that only newer browsers give to anything at all. */
function newMethods(): string[] {
  const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, all]) =>
    Object.entries(all)
      .filter(([name, member]) => /^[a-z]\w+$/.test(name) && member.__compat)
      .map(([name, member]) => ({ owner, name, isOld: isInEvery(member.__compat) })),
  );
  const old = new Set(members.filter(({ isOld }) => isOld).map(({ name }) => name));
  return members.filter(({ owner, name }) => HANDLED.test(owner) && !old.has(name)).map(({ name }) => name);
}

const NEW_METHOD = `CallExpression > MemberExpression.callee > Identifier.property[name=/^(${newMethods().join('|')})$/]`;
/** Selectors and look-behinds in strings throw when they are used, and no compiler lowers them. */
const NEW_IN_TEXT = String.raw`/:(focus-visible|(is|has|where)\()|\(\?<[=!]/`;

const SCRIPT_RULES: Linter.Config = {
  plugins: { compat },
  languageOptions: { ecmaVersion: 2020 },
  linterOptions: { noInlineConfig: true },
  settings: { browsers: browserslist, lintAllEsApis: true, ignoreConditionalChecks: true },
  rules: {
    'compat/compat': 'error',
    'no-restricted-syntax': [
      'error',
      NEW_METHOD,
      // Of ES2020, they have only `import()` and `import.meta`.
      'ChainExpression, LogicalExpression[operator="??"], Literal[bigint]',
      `Literal[raw=${NEW_IN_TEXT}], TemplateElement[value.raw=${NEW_IN_TEXT}]`,
    ],
  },
};

export function lackedByScript(code: string): string[] {
  const lines = code.split('\n');
  return new Linter()
    .verify(code, SCRIPT_RULES)
    .map(({ ruleId, message, line, column, endColumn }) =>
      ruleId === 'no-restricted-syntax'
        ? lines[line - 1].slice(column - 1, endColumn - 1)
        : message.replace(/ is not supported.*/, ''),
    );
}

/** What stands under `@supports` is passed over, as those browsers pass it over. */
export async function lackedByStyles(sheet: string): Promise<string[]> {
  const code = sheet.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, '');
  const { results } = await stylelint.lint({
    code,
    config: {
      plugins: ['stylelint-browser-compat'],
      rules: {
        'plugin/browser-compat': [true, { browserslist }],
        // The plugin passes this value, which came in Chrome 80.
        'declaration-property-value-disallowed-list': [{ 'overflow-wrap': 'anywhere' }, { message: '"anywhere"' }],
      },
    },
  });
  const flexGaps = code.split('}').filter((rule) => /display:(inline-)?flex/.test(rule) && /gap:(?!0(;|$))/.test(rule));
  return [
    ...results[0].warnings.map(({ text }) => /"(.+?)"/.exec(text)?.[1] ?? text),
    ...flexGaps.map(() => 'flex gap'),
  ];
}
