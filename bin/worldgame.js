#!/usr/bin/env node
// From 22.8, Node can keep the code that it compiles, for the next launch.
require('node:module').enableCompileCache?.();
require('../dist/bundle/bin.js');
