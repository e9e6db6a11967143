// npm runs this before it packs the game or installs it from a git URL.
const fs = require('node:fs');
const path = require('node:path');
const { root, install, build } = require('./ready');

/**
 * During `npm install -g <git url>`, npm links the global package to its temporary clone, then
 * unpacks through that link and deletes the clone (npm/cli#8440). A real folder survives.
 */
function replaceLinkToClone() {
  const { npm_config_global, npm_config_global_prefix, npm_package_name } = process.env;
  const lastRun = !process.env._PACOTE_NO_PREPARE_;
  if (npm_config_global !== 'true' || !lastRun || !path.basename(root).includes('git-clone'))
    return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = path.join(npm_config_global_prefix, modules, npm_package_name);
  const isLink = fs.lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(installed) !== fs.realpathSync(root)) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}

if (!fs.existsSync(path.join(root, 'node_modules/typescript'))) install();
build();
replaceLinkToClone();
