// An ESLint rule: no file of src/ leads back to itself by its imports, those of types included.
const fs = require('node:fs');
const path = require('node:path');
const ts = require('typescript');

const known = new Map();

function resolved(from, specifier) {
  const base = path.resolve(path.dirname(from), specifier);
  return [`${base}.ts`, path.join(base, 'index.ts')].find((file) => fs.existsSync(file));
}

/** An `import type` counts, and so does a lazy `require`. */
function importsOf(file) {
  const text = fs.readFileSync(file, 'utf8');
  if (known.get(file)?.text !== text) {
    const specifiers = ts
      .preProcessFile(text, true, true)
      .importedFiles.map(({ fileName }) => fileName);
    const files = specifiers
      .filter((name) => name.startsWith('.'))
      .flatMap((name) => resolved(file, name) ?? []);
    known.set(file, { text, files });
  }
  return known.get(file).files;
}

/** The shortest way from a file back to itself. */
function circleThrough(start) {
  const ways = new Map([[start, [start]]]);
  for (const [file, way] of ways) {
    for (const next of importsOf(file)) {
      if (next === start) return [...way, start];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return null;
}

const circles = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program(node) {
      const circle = circleThrough(context.filename);
      const names = circle?.map((file) => path.relative(context.cwd, file));
      if (names) context.report({ node, message: `An import circle: ${names.join(' > ')}` });
    },
  }),
};

module.exports = { circles };
