import fs from 'node:fs';
import path from 'node:path';
import { loadMind } from '../../src/play/life/minds';
import { read } from '../support/pages';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';

const { worldgame, json } = shell();

const FUNCTIONS = `export const speciesName = 'Tribble';
export const classDescription = 'class.Tribble';
export function initialise(self) { self.memory.age = self.energy % 3; }
export function nextAction(self, world) {
  if (++self.memory.age % 8 === 0 && self.energy > 30) return 'Reproduce(0,1)';
  return world.getGreennessOfGrass(self.xPosition, self.yPosition) < 6 ? 'Move(1,0)' : 'SitStill';
}`;
const CLASSES = `class Clock {
  #age;
  constructor(age) { this.#age = age; }
  tick() { return ++this.#age; }
}
class Grazer extends Lifeform {
  nextAction(world) {
    return world.getGreennessOfGrass(this.xPosition, this.yPosition) < 6 ? 'Move(1,0)' : 'SitStill';
  }
}
export default class Tribble extends Grazer {
  clock = new Clock(this.energy % 3);
  nextAction(world) {
    return this.clock.tick() % 8 === 0 && this.energy > 30 ? 'Reproduce(0,1)' : super.nextAction(world);
  }
}`;
const classOf = (body, name = 'Test') =>
  `export default class ${name} extends Lifeform {\n${body}\n}`;

describe('a lifeform written as a class', () => {
  test('plays the match that the same species does as functions', async () => {
    const play = async (text) =>
      (await json('life run plant --seed 1 --steps 60', fileWith(text, 'a.js'))).species;
    const species = await play(CLASSES);
    expect(species).toEqual(await play(FUNCTIONS));
    expect(species.find(({ name }) => name === 'Tribble').births).toBeGreaterThan(5);
  });

  test('keeps each object through many batches, and forgets the dead', async () => {
    const text = classOf(
      `steps = 0; nextAction() { return this.steps++ ? 'Defend' : 'SitStill'; }`,
    );
    const mind = await loadMind({ name: 'a.js', kind: 'script', text });
    const board = { width: 10, height: 10, greenness: () => 0, occupant: () => undefined };
    const ask = (count) => {
      const herd = Array.from({ length: count }, (_, n) => ({
        name: `${n}`,
        x: 0,
        y: 0,
        energy: 1,
        memory: '{}',
      }));
      return [...new Set(mind.ask(board, herd, 1).decisions.map(({ action }) => action))];
    };
    expect([ask(2100), ask(2100), ask(1), ask(2)]).toEqual([
      ['SitStill'],
      ['Defend'],
      ['Defend'],
      ['Defend', 'SitStill'],
    ]);
  });

  test.each([
    ['export default class A { nextAction() {} }', /does not extend Lifeform/],
    ['export class A extends Lifeform { nextAction() {} }', /not the default export/],
    [classOf(''), /no method nextAction/],
    [classOf('static speciesName = 7;\nnextAction() {}'), /a\.js:2: speciesName will not do/],
    [classOf('static get speciesName() { for (;;); }'), /endless loop/],
    [`${classOf('nextAction() {}')}\nnew Test();`, /only the game makes a Lifeform/],
  ])('%s is refused with the cure', async (text, words) => {
    expectRefusal(await worldgame('life run', fileWith(text, 'a.js')), words);
  });

  test.each([
    ['nextAction() {\nthis.energy = 99; }', /a\.js:3.*this\.energy cannot be set/],
    ['nextAction(world) {\n}', /a\.js:2.*returned undefined/],
    ['constructor() { super();\nnull.x; }\nnextAction() {}', /a\.js:3.*TypeError/],
  ])('%s is a fault with its line', async (body, words) => {
    const { status, out } = await worldgame(
      'life check --steps 2',
      fileWith(classOf(body), 'a.js'),
    );
    expect([status, out]).toEqual([1, expect.stringMatching(words)]);
  });

  test("the manual's class plays on from a save as it would have", async () => {
    const [, text] = /### A class[^]*?```js\n([^]*?)```/.exec(read('docs/lifeforms.md'));
    const [file, save] = [fileWith(text, 'a.js'), path.join(scratch(), 'game.json')];
    const world = ['run --mode campaign --size 40x30 --seed 1 --lifeform', file];
    await json(...world, '--do', 'wait*5', '--save', save);
    const whole = await json(...world, '--do', 'wait*20');
    expect(whole.census.tribble).toBeGreaterThan(6);
    expect((await json('run --do wait*15 --load', save)).hash).toBe(whole.hash);
  });

  test('life new --class writes one that has no fault', async () => {
    const file = path.join(scratch(), 'mud-pup.js');
    await worldgame('life new --class', file);
    const { status, out } = await worldgame('life check --steps 30', file);
    expect([status, out]).toEqual([0, expect.stringContaining('Mud pup alone')]);
  });
});

describe('a tournament of a folder', () => {
  function folderOf(files) {
    const folder = scratch();
    for (const [name, text] of Object.entries<string>(files)) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), text);
    }
    return folder;
  }
  async function marks(files) {
    const folder = folderOf(files);
    const { status, out } = await worldgame(
      'life tournament --seeds 1..1 --steps 20 --csv',
      folder,
    );
    return {
      status,
      rows: out
        .replaceAll(folder + path.sep, '')
        .trimEnd()
        .split('\n'),
    };
  }

  test('has a row for everything that was handed in', async () => {
    const { status, rows } = await marks({
      'a/main.js': CLASSES,
      'b.js': classOf(`static speciesName = '=1+1';\nnextAction() { return 'Sit'; }`),
      'c.js': 'export default class {',
      'd.js': FUNCTIONS,
      'e.js.txt': CLASSES,
      '.hidden.js': '',
    });
    expect(status).toBe(2);
    expect(rows).toEqual([
      'rank,file,status,name,classDescription,points,wins,draws,losses,population,faults,problem',
      expect.stringMatching(/^1,a.main\.js,ok,Tribble,class\.Tribble,2,1,0,0,\d+,0,$/),
      expect.stringMatching(/^2,b\.js,faulty,'=1\+1,class\.=1\+1,0,0,0,1,0,9,.*not an action/),
      expect.stringMatching(/^,c\.js,refused,{9}.*SyntaxError/),
      expect.stringMatching(/^,d\.js,refused,{9}.*is taken by/),
      expect.stringMatching(/^,e\.js\.txt,skipped,/),
    ]);
  });

  test('has its rows even if nothing loads, and equals share a rank', async () => {
    expect((await marks({ 'a.js': '{', 'b.rules': 'when' })).rows).toHaveLength(3);
    const { rows } = await marks({ 'a.rules': 'otherwise defend', 'b.rules': 'otherwise defend' });
    expect(rows.slice(1).map((row) => row[0])).toEqual(['1', '1']);
  });

  test('refuses one with no lifeform in it', async () => {
    expectRefusal(await worldgame('life tournament', folderOf({ 'a.txt': '' })), /has no \.js or/);
  });
});
