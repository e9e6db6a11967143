// Is a duel worth thinking about? npm run sweep -- duels [YARDS]
// Each hero fights every common and lord in practice yards, by look-ahead, by the best crib sheet that
// a search finds for him, and by light attacks alone. The cost is the HP and MP that he ends without.
import { cribbed, type CribSheet } from '../src/bots/crib-sheet';
import { tablesOf } from '../src/content/editions';
import { sum } from '../src/core/arithmetic';
import { THRIFTY } from '../src/game/advisor/appraisal';
import { lookAhead } from '../src/game/advisor/lookahead';
import { step } from '../src/game/game';
import { newGame } from '../src/game/setup/new-game';
import type { Bout } from '../src/rules/combat/bout';
import { copyOf } from '../src/rules/combat/copy-bout';
import { boutOf } from '../src/rules/combat/duel';
import { MOVE_KINDS, type DuelAction } from '../src/rules/combat/kinds';
import { rehearse } from '../src/rules/effects/rehearsal';
import type { DuelCommand } from '../src/rules/round/commands';
import { ofKind } from '../src/rules/tables/registry';
import { champion } from '../src/rules/world/world';
import { median } from './support/statistics';

const YARDS = Number(process.argv[2] ?? 6);
const ANSWERS: DuelAction[] = [
  'light',
  'heavy',
  'defend',
  'heal',
  'special',
  'shout',
  'burn',
  'circle',
];
/** Enough that he lives to pay the whole cost. MP is as it would be. */
const LEVELS = { common: 3, lord: 6 };
const SPARE_HP = 400;
const LONGEST = 80;

const content = tablesOf(2);
const foes = ofKind(content, 'monster').filter(({ role }) => role !== 'dragon');

interface Fight {
  cost: number;
  exchanges: number;
  common: boolean;
}

function fights(hero: string, player: (bout: Bout) => DuelCommand): Fight[] {
  return foes.flatMap(({ id: enemy, role }) =>
    Array.from({ length: YARDS }, (_, yard) => {
      const level = LEVELS[role as keyof typeof LEVELS];
      const game = newGame({
        mode: 'duel',
        rules: 2,
        seed: `${enemy} ${yard}`,
        hero,
        enemy,
        level,
      });
      const { world } = game;
      const { vitals, sheet } = champion(world);
      Object.assign(sheet, { flask: 0, kits: 0, coins: 10, level: content.duel.topLevel });
      vitals.hp = vitals.maxHp += SPARE_HP;
      // A sheet may circle a charger for ever.
      while (world.duel && world.round < LONGEST) step(game, player(copyOf(boutOf(world))));
      // One that is still standing has still to be beaten, and what ails him has still to be paid for.
      const left = world.board.creatures()[0]?.vitals.hp ?? 0;
      const lost = vitals.maxHp - vitals.hp + rehearse(world, [], 50) + vitals.maxMp - vitals.mp;
      return { cost: lost + left, exchanges: world.round, common: role === 'common' };
    }),
  );
}

const total = (all: readonly Fight[]): number => sum(all.map(({ cost }) => cost));

/** Changes one answer at a time, for as long as that helps. */
function bestSheet(hero: string): { sheet: CribSheet; cost: number } {
  const costOf = (sheet: CribSheet): number => total(fights(hero, (bout) => cribbed(sheet, bout)));
  const sheet = Object.fromEntries(MOVE_KINDS.map((kind) => [kind, 'light'])) as CribSheet;
  let best = { sheet, cost: costOf(sheet) };
  for (let before = Infinity; best.cost < before;) {
    before = best.cost;
    for (const kind of MOVE_KINDS) {
      for (const answer of ANSWERS) {
        const tried = { ...best.sheet, [kind]: answer };
        const cost = costOf(tried);
        if (cost < best.cost) best = { sheet: tried, cost };
      }
    }
  }
  return best;
}

const all = { ahead: 0, crib: 0, light: 0, exchanges: [] as number[] };
const more = (cost: number, than: number): number => Math.round((100 * cost) / than - 100);
for (const { id } of content.heroes) {
  const thought = fights(id, (bout) => lookAhead(bout, { prices: THRIFTY })!.command);
  const [ahead, crib, light] = [
    total(thought),
    bestSheet(id),
    total(fights(id, () => ({ type: 'light' }))),
  ];
  const exchanges = thought.filter(({ common }) => common).map((fight) => fight.exchanges);
  console.log(
    `${id}: look-ahead costs ${(ahead / thought.length).toFixed(1)} a duel; crib sheet +${more(crib.cost, ahead)}%, ` +
      `light attacks +${more(light, ahead)}%; median ${median(exchanges)} exchanges with a common`,
  );
  console.log(
    `  ${Object.entries(crib.sheet)
      .map((pair) => pair.join(': '))
      .join(', ')}`,
  );
  Object.assign(all, {
    ahead: all.ahead + ahead,
    crib: all.crib + crib.cost,
    light: all.light + light,
  });
  all.exchanges.push(...exchanges);
}
const length = median(all.exchanges);
const rows: [string, boolean][] = [
  [
    `The best crib sheet loses ${more(all.crib, all.ahead)}% more (target: 25%)`,
    more(all.crib, all.ahead) >= 25,
  ],
  [
    `Light attacks alone lose ${more(all.light, all.ahead)}% more (target: 80%)`,
    more(all.light, all.ahead) >= 80,
  ],
  [
    `The median duel with a common takes ${length} exchanges (target: 4 to 8)`,
    length >= 4 && length <= 8,
  ],
];
for (const [words, met] of rows) console.log(`${met ? 'met   ' : 'MISSED'} ${words}`);
if (rows.some(([, met]) => !met)) process.exitCode = 1;
