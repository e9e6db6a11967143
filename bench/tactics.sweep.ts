// How the bots fare under rules 3: npm run sweep -- tactics [SEEDS] [FIRST SEED] [BOT...]
import { botNamed } from '../src/bots/tactics';
import { sum } from '../src/core/arithmetic';
import { inFight } from '../src/game/tactics/fights';
import { statusOf, step } from '../src/game/tactics/game';
import { newGame } from '../src/game/tactics/new-game';
import { viewOf } from '../src/game/tactics/view';
import { isMonster } from '../src/rules/tactics/model/actors';
import type { Command } from '../src/rules/tactics/model/commands';
import type { State } from '../src/rules/tactics/model/state';
import { median } from './support/statistics';
import { HEADER, report } from './support/table';

const HEROES = ['knight', 'assassin', 'wizard'];
const ACTIONS = ['light', 'heavy', 'defend', 'heal', 'special', 'flask', 'repair'];
const MOST_ROUNDS = 1500;
const WINS: Record<string, [target: string, met: (percent: number) => boolean]> = {
  careful: ['60% or more', (percent) => percent >= 60],
  novice: ['25% at most', (percent) => percent <= 25],
  masher: ['2% at most', (percent) => percent <= 2],
};

interface Played {
  status: string;
  state: State;
  /** What it did in each turn of a fight. */
  actions: string[];
}

/** A step into a monster is a light attack. */
function actionOf(known: State, command: Command): string {
  if (command.type !== 'move') return command.type === 'act' ? command.action : command.type;
  const cell = known.grid.toward(known.actors[0]!.cell, command.direction);
  return known.actors.some((actor) => actor.cell === cell && isMonster(actor)) ? 'light' : 'step';
}

function play(name: string, hero: string, seed: number): Played {
  const [game, bot] = [newGame({ mode: 'saga', seed: String(seed), hero }), botNamed(name)];
  const actions: string[] = [];
  while (statusOf(game) === 'playing' && game.state.round < MOST_ROUNDS) {
    const view = viewOf(game);
    const command = bot(view);
    if (inFight(game.state)) actions.push(actionOf(view.known, command));
    if (step(game, command).refusal)
      throw new Error(`${name} was refused, as ${hero} on seed ${seed}.`);
  }
  return { status: statusOf(game), state: game.state, actions };
}

const share = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

function reportStyle(games: Played[]): void {
  const fights = games.flatMap(({ state }) => state.fights);
  const indirect = share(
    sum(fights.map((fight) => fight.indirectKills)),
    sum(fights.map(({ kills }) => kills)),
  );
  report('Kills by the ground or a friend', `${indirect}%`, '35% or more', indirect >= 35);
  const rounds = games.map(({ state }) => state.round);
  const fighting = share(sum(fights.map((fight) => fight.rounds)), sum(rounds));
  report(
    'Rounds in fights',
    `${fighting}% (median run ${median(rounds)} rounds)`,
    '50% or more',
    fighting >= 50,
  );
  const actions = games.flatMap((game) => game.actions);
  for (const action of new Set([...ACTIONS, ...actions])) {
    const uses = actions.filter((other) => other === action).length;
    const found = `${share(uses, actions.length)}% (${uses})`;
    if (!ACTIONS.includes(action)) report(`In fights: ${action}`, found);
    else if (action === 'light') report('In fights: light', found, 'used', uses > 0);
    else
      report(
        `In fights: ${action}`,
        found,
        'used, and 35% at most',
        uses > 0 && uses <= 0.35 * actions.length,
      );
  }
}

const [count = '60', first = '1001', ...named] = process.argv.slice(2);
const seeds = Array.from({ length: Number(count) }, (_, index) => Number(first) + index);
console.log(HEADER);
for (const name of named.length > 0 ? named : Object.keys(WINS)) {
  const all = HEROES.flatMap((hero) => {
    const games = seeds.map((seed) => play(name, hero, seed));
    const counted = (status: string): number =>
      games.filter((game) => game.status === status).length;
    const wins = share(counted('won'), games.length);
    const [target, met] = WINS[name] ?? [];
    const unended = counted('playing') > 0 ? `, ${counted('playing')} not ended` : '';
    report(`${name}, ${hero}: wins`, `${wins}%${unended}`, target, met?.(wins));
    return games;
  });
  if (name === 'careful') reportStyle(all);
}
