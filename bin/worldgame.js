#!/usr/bin/env node
const name = process.argv[2] === 'run' ? 'run' : 'bin';
require('../dist/cli/code-cache.js').runBundle(require.resolve(`../dist/bundle/${name}.js`));
