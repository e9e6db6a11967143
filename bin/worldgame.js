#!/usr/bin/env node
require('../dist/cli/code-cache.js').runBundle(require.resolve('../dist/bundle/bin.js'));
