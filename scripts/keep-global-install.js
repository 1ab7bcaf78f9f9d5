// Mends `npm install --global <git URL>`. To build the clone, npm runs a second install in it, which inherits
// `--global` and so links the package's place to the clone. The package would be unpacked through that link,
// and deleted with the clone. Its dependencies are lost on the way too, which is why package.json bundles them.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global, npm_config_global_prefix = '', npm_package_name = '', _PACOTE_NO_PREPARE_ } = process.env;
const here = realpathSync('.');
const place = join(
  npm_config_global_prefix,
  process.platform === 'win32' ? '' : 'lib',
  'node_modules',
  npm_package_name,
);

// `prepare` runs in the second install, which still needs its link, and then once more for the first.
const secondInstallIsDone =
  npm_config_global === 'true' && basename(here).startsWith('git-clone') && !_PACOTE_NO_PREPARE_;

if (secondInstallIsDone && existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === here) {
  unlinkSync(place);
  mkdirSync(place);
}
