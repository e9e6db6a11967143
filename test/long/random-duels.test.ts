import fc from 'fast-check';
import { preview } from '../../src/game/advisor/preview';
import { parseCommand } from '../../src/game/notation/command-text';
import { hashOf } from '../../src/game/snapshots/snapshot';
import { describeNextMove } from '../../src/game/wording/announcement';
import { duelOption } from '../../src/game/wording/duel-menu';
import { verify } from '../../src/play/sessions/replay';
import { Session } from '../../src/play/sessions/session';
import { BEST_LUCK } from '../../src/rules/combat/luck';
import { provoke } from '../../src/rules/monsters/friends';
import { isMonster } from '../../src/rules/world/organism';
import { changed, ids, MONSTERS, reloaded, RULES, saga } from '../old-saga/support';
import { sheet, vitals } from '../support/games';

/** No duel outlasts this, since a monster's temper grows without end. */
const LONGEST = 120;

/** The game's own numbers. Plants stay as they are drawn, since no preview foresees a seedling. */
const CONTENT = ['grass', 'borsch', 'berries'].reduce(
  (content, id) => changed(content, id, { spreads: 0 }),
  RULES,
);

const WORDS =
  'light light heavy heavy defend heal special flask repair burn shout use:shell use:health circle:up circle:down circle:left circle:right';
const COMMANDS = WORDS.split(' ').map((word) => parseCommand(word, RULES));

const duels = fc.constantFrom(...ids(RULES.heroes)).chain((hero) =>
  fc.record({
    seed: fc.nat().map(String),
    hero: fc.constant(hero),
    relics: fc.shuffledSubarray(ids(RULES.relics), { minLength: 3, maxLength: 5 }),
    talents: fc.shuffledSubarray(ids(RULES.talents.filter((talent) => talent.hero === hero))),
    foe: fc.constantFrom(...ids(MONSTERS)),
    mutation: fc.constantFrom('', '', '', ...ids(RULES.mutations)),
    friend: fc.constantFrom(...ids(MONSTERS.filter(({ aid }) => aid))),
    /** Five rows of seven, with the fighters put in the middle. */
    cells: fc.array(fc.constantFrom(...':::::::::::"#~T&%YOX^2'), { minLength: 35, maxLength: 35 }),
    commands: fc.array(fc.constantFrom(...COMMANDS), { minLength: 6, maxLength: 16 }),
    saveAt: fc.nat(5),
  }),
);

function opened({ seed, hero, relics, talents, foe, mutation, friend, cells }) {
  // A preview follows only the two fighters, and Sap rising feeds on the lashing of a friend too.
  const ground = talents.includes('sap-rising') ? cells.join('').replaceAll('2', ':') : cells;
  const rows = [...ground].toSpliced(16, 2, '@', '1').join('').match(/.{7}/g).join('/');
  const options = { seed, hero, relics, talents, content: CONTENT, ecology: 'classic' };
  const game = saga(`${rows}/1 = ${mutation} ${foe}/2 = ${friend}`, options);
  Object.assign(vitals(game), { hp: 200, maxHp: 220, mp: 100, maxMp: 120 });
  Object.assign(sheet(game), { pack: { star: 1, shell: 2, health: 1 }, coins: 5 });
  // A level would add to the gauges, and no preview foresees that.
  sheet(game).level = RULES.duel.topLevel;
  for (const monster of game.world.board.creatures().filter(isMonster))
    provoke(game.world, monster);
  const session = new Session(game);
  session.send({ type: 'move', direction: 'right' });
  return session;
}

function gauges(hero, { armour, flask, kits, pack }, enemy, goesOn) {
  return structuredClone(goesOn ? [hero, armour, flask, kits, pack, enemy] : [hero.hp]);
}

/** Plays a command, which must come out as its preview does with bad luck or with good. */
function playAsForeseen(session, command) {
  const { view, game } = session;
  const { enemy } = game.world.duel;
  const words = [describeNextMove(view.duel), duelOption(view, view.duel, command)];
  expect(JSON.stringify(words)).not.toMatch(/undefined|NaN|object/);
  if (view.refusal(command)) return;
  const foreseen = [undefined, BEST_LUCK].map((luck) => {
    const { end } = preview(view.duel.bout, command, luck);
    return gauges(end.hero.vitals, end.hero.sheet, end.enemy.vitals, !end.outcome);
  });
  session.send(command);
  expect(foreseen).toContainEqual(gauges(vitals(game), sheet(game), enemy.vitals, game.world.duel));
}

test('any build against any monster on any ground ends as foreseen, and verifies across a save', () => {
  const property = fc.property(duels, (duel) => {
    let session = opened(duel);
    const reload = () => {
      const hash = hashOf(session.game);
      session = reloaded(session);
      expect(hashOf(session.game)).toBe(hash);
    };
    for (let turn = 0; session.view.duel && turn < LONGEST; turn++) {
      if (turn === duel.saveAt) reload();
      playAsForeseen(session, duel.commands[turn] ?? { type: 'light' });
    }
    expect(session.view.duel).toBeNull();
    reload();
    expect(verify(session.toSave())).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
}, 600_000);
