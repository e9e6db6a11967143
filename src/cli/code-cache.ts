// Runs a bundle from V8's compiled form of it, which saves most of a launch. Another Node ignores that form.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import vm from 'node:vm';

export const cacheOf = (bundle: string): string => bundle.replace(/\.js$/, '.cache');

export function compile(bundle: string, cachedData?: Buffer): vm.Script {
  const source = fs.readFileSync(bundle, 'utf8');
  return new vm.Script(`(function (require, __filename, __dirname) {${source}\n})`, {
    filename: bundle,
    cachedData,
  });
}

export function runScript(script: vm.Script, bundle: string): void {
  const run = script.runInThisContext() as (...context: unknown[]) => void;
  run(createRequire(bundle), bundle, path.dirname(bundle));
}

export function runBundle(bundle: string): void {
  runScript(compile(bundle, fs.readFileSync(cacheOf(bundle))), bundle);
}
