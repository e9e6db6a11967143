// An ESLint rule: a folder of src/ imports only from itself and from lower layers.
const path = require('node:path');

const SOURCE = path.join(__dirname, '..', 'src');
const LAYER = {
  core: 1,
  rules: 2,
  content: 3,
  game: 4,
  bots: 5,
  sandbox: 5,
  storage: 5,
  play: 6,
  arena: 6,
  ui: 7,
  library: 7,
  cli: 8,
  'index.ts': 8,
};

const folderOf = (file) => path.relative(SOURCE, file).split(path.sep)[0];

const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = folderOf(context.filename);
    const check = (node) => {
      if (typeof node?.value !== 'string' || !node.value.startsWith('.')) return;
      const to = folderOf(path.resolve(path.dirname(context.filename), node.value));
      if (to === from || node.value.endsWith('/package.json') || LAYER[to] < LAYER[from]) return;
      context.report({
        node,
        message: `${from} may not import from ${to}: it is not a lower layer.`,
      });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': (node) =>
        check(node.source),
      'CallExpression[callee.name="require"]': (node) => check(node.arguments[0]),
    };
  },
};

module.exports = { layers };
