// A program written against the first release's library. It prints a line of JSON for each thing it sees.
const game = require(process.argv[2]);

const { BadInput, BOT_NAMES, botNamed, check, cloneGame, formatCommand } = game;
const { legalCommands, newGame, observe, step, viewOf } = game;
const show = (what, value) => console.log(JSON.stringify({ what, value }));

show('bots', BOT_NAMES.slice(0, 3));

const duel = newGame({ seed: 5, mode: 'duel', hero: 'assassin', enemy: 'skeleton', level: 2 });
show('first step', step(duel, 'special'));
show('object step', step(duel, { type: 'heavy' }));
show('refusal', [check(duel, 'up'), step(duel, 'use:star')]);
show('legal', legalCommands(duel).map(formatCommand));
show('observation', observe(duel));

const { bout, ...rest } = structuredClone(viewOf(duel).duel);
show('duel view', { ...rest, bout: { ...bout, content: Object.keys(bout.content).length > 0 } });
show('duel state', { ...duel.world.duel, enemy: duel.world.duel.enemy.vitals });

const map = { name: 'yard', text: 'H@..g&\n=.k..>' };
const yard = newGame({ seed: 'yard', hero: 'wizard', difficulty: 'hard', map });
const copy = cloneGame(yard);
for (let turn = 0; turn < 30; turn++) step(copy, botNamed('masher')(viewOf(copy)));
show('copy', observe(copy));

const view = viewOf(yard);
const { world } = yard;
show('view', { ...view, content: undefined, map: undefined });
show('map', [view.map.sightings(view.hero.cell, 9), view.map.finds(), view.map.places()]);
show('cell', [view.map.terrain(0), view.map.species(5).id, view.map.grid.point(7)]);
show('world', [world.round, world.hero.sheet, world.hero.body.vitals, world.quest, world.homestead]);
show('board', world.board.everyone().map(({ species, cell, mind }) => [species.id, cell, mind]));
show('game', [yard.seed, yard.difficulty, yard.mode.name]);

const content = { ...world.content, duel: { ...world.content.duel, heavyMp: 1 } };
const cheap = newGame({ seed: 1, mode: 'duel', content });
step(cheap, 'heavy');
show('own tables', observe(cheap).hero.mp);

try {
  newGame({ seed: 1, hero: 'bard' });
} catch (error) {
  show('bad input', error instanceof BadInput);
}
