// A program written against the second release. It prints a line of JSON for each thing it sees.
const { execFileSync } = require('node:child_process');
const path = require('node:path');

const root = process.argv[2];
const { cloneGame, contentFor, formatCommand, legalCommands } = require(root);
const { newGame, observe, play, report, step } = require(root);
const show = (what, value) => console.log(JSON.stringify({ what, value }));
const worldgame = (line, input) =>
  execFileSync(process.execPath, [path.join(root, 'bin/worldgame.js'), ...line.split(' ')], { input, encoding: 'utf8' })
    .trimEnd()
    .split('\n');

const saga = newGame({ mode: 'saga', seed: 2, hero: 'assassin', ordeal: 1 });
show('played', play(saga, 'tend explore', { bot: 'novice', maxRounds: 60 }));
show('legal', legalCommands(saga).map(formatCommand));
show('observation', observe(saga));
show('report', report(cloneGame(saga)));

const mods = [{ format: 1, species: { 'goblin-king': { hp: 40 } } }];
const duel = newGame({ mode: 'duel', rules: 2, seed: 1, enemy: 'goblin-king', relics: ['sling'], mods });
show('exchange', [step(duel, 'heavy'), step(duel, 'choose:1'), observe(duel)]);
show('lords', contentFor({ mode: 'saga' }).species.filter(({ role }) => role === 'lord').map(({ id }) => id));

const parsed = (lines) => lines.map((line) => JSON.parse(line));
show('agent', parsed(worldgame('agent --mode saga --seed 2 --observe compact', 'spec\ntend\nexplore\nlight\nreset:3\n')));
show('scout', parsed(worldgame('scout --mode saga --seed 2 --json')));
show('csv', worldgame('run --mode saga --seed 2 --do tend --csv').map((row) => ({ ...row.split(',') })));
