// Kept out of the bundle, since code that comes from V8's cache cannot use `import()`.
import { pathToFileURL } from 'node:url';

export function importFile(path: string): Promise<unknown> {
  return import(pathToFileURL(path).href);
}
