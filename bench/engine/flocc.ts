// The classic rules written plainly in flocc, as a peer. Two things spare it needless work: a grid
// of who stands where, and dropping the dead once a round, as its removeAgent searches a list.
import type { Agent as FloccAgent } from 'flocc/dist/main';
import { STANDARD_CONTENT } from '../../src/content/standard';
import type { Animal, Plant } from '../../src/rules/ecology/tables';
import { wildlife } from '../../src/rules/tables/registry';

const { Agent, Environment, utils } = require('flocc') as typeof import('flocc/dist/main');

type Spot = { x: number; y: number };
const WAYS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Returns a function that plays a round of the drawn board, and says how many stood on it first. */
export function floccWorld(rows: string[]): () => number {
  const [width, height] = [rows[0]!.length, rows.length];
  const environment = new Environment({ width, height, torus: false });
  const grid: (FloccAgent | null)[][] = rows.map(() => new Array(width).fill(null));
  let scent: number[][] | null = null;

  const inside = ({ x, y }: Spot) => x >= 0 && y >= 0 && x < width && y < height;
  const at = ({ x, y }: Spot) => grid[y]![x];
  const spotOf = (agent: FloccAgent): Spot => ({ x: agent.get('x'), y: agent.get('y') });
  const around = ({ x, y }: Spot) => WAYS.map((w) => ({ x: x + w.x, y: y + w.y })).filter(inside);
  const freeAround = (agent: FloccAgent) => around(spotOf(agent)).filter((spot) => !at(spot));
  const chance = (percent: number) => utils.uniform() * 100 < percent;
  const pick = (spots: Spot[]): Spot | undefined =>
    spots[Math.floor(utils.uniform() * spots.length)];

  function spawn(species: Animal | Plant, spot: Spot | undefined): void {
    if (!spot) return;
    const agent = new Agent({ ...spot, species, power: species.power, alive: true, tick });
    environment.addAgent(agent);
    grid[spot.y]![spot.x] = agent;
  }

  function kill(agent: FloccAgent): void {
    agent.set('alive', false);
    grid[agent.get('y')]![agent.get('x')] = null;
    environment.agentsById.delete(agent.id);
  }

  function move(agent: FloccAgent, to: Spot): void {
    grid[agent.get('y')]![agent.get('x')] = null;
    agent.set(to);
    grid[to.y]![to.x] = agent;
  }

  function escapes(agent: FloccAgent): boolean {
    const refuge = chance(agent.get('species').escapes) && pick(freeAround(agent));
    if (refuge) move(agent, refuge);
    return Boolean(refuge);
  }

  function scentOf(id: string): number[][] {
    const steps = rows.map(() => new Array<number>(width).fill(Infinity));
    const queue = environment.agents
      .filter((agent) => agent.get('alive') && agent.get('species').id === id)
      .map(spotOf);
    for (const { x, y } of queue) steps[y]![x] = 0;
    for (const spot of queue) {
      for (const next of around(spot)) {
        if (steps[next.y]![next.x] !== Infinity) continue;
        steps[next.y]![next.x] = steps[spot.y]![spot.x]! + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  function choose(agent: FloccAgent, species: Animal): Spot | undefined {
    const here = spotOf(agent);
    const spots = around(here);
    if (species.moves === 'cautious') {
      const safe = (other?: FloccAgent | null) =>
        !other || other.get('species') === species || other.get('power') <= agent.get('power');
      return pick(spots.filter((spot) => safe(at(spot))));
    }
    if (species.moves === 'seeks') {
      const steps = (scent ??= scentOf(species.seeks!));
      const nearer = spots.filter(({ x, y }) => steps[y]![x]! < steps[here.y]![here.x]!);
      return pick(nearer.length > 0 ? nearer : spots);
    }
    const first = pick(spots)!;
    const second = { x: 2 * first.x - here.x, y: 2 * first.y - here.y };
    return species.moves === 'leaps' && inside(second) ? second : first;
  }

  function animalTurn(agent: FloccAgent, species: Animal): void {
    const to = species.idles > 0 && chance(species.idles) ? undefined : choose(agent, species);
    if (!to) return;
    const other = at(to);
    if (!other) return move(agent, to);
    const theirs: Animal | Plant = other.get('species');
    if (theirs === species)
      return spawn(species, pick([...freeAround(agent), ...freeAround(other)]));
    if (theirs.kind === 'plant') {
      kill(other);
      move(agent, to);
      agent.increment('power', theirs.strengthens);
      if (theirs.poisonous && !species.immuneTo.includes(theirs.id)) kill(agent);
      return;
    }
    if (agent.get('power') < theirs.shell) return;
    if (escapes(other)) return move(agent, to);
    if (escapes(agent)) return;
    if (agent.get('power') < other.get('power')) return kill(agent);
    kill(other);
    move(agent, to);
  }

  function plantTurn(agent: FloccAgent, species: Plant): void {
    for (const spot of species.aura ? around(spotOf(agent)) : []) {
      const victim: Animal | Plant | undefined = at(spot)?.get('species');
      if (victim?.kind === 'animal' && !victim.immuneTo.includes(species.id)) kill(at(spot)!);
    }
    for (let tries = species.spreads; tries > 0; tries--) {
      if (chance(STANDARD_CONTENT.ecology.spreadChance)) spawn(species, pick(freeAround(agent)));
    }
  }

  function tick(agent: FloccAgent): void {
    if (!agent.get('alive')) return;
    const species: Animal | Plant = agent.get('species');
    if (species.kind === 'animal') animalTurn(agent, species);
    else plantTurn(agent, species);
  }

  const byLetter = new Map(wildlife(STANDARD_CONTENT).map((row) => [row.letter, row]));
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => byLetter.has(letter) && spawn(byLetter.get(letter)!, { x, y })),
  );
  utils.seed(1);

  return () => {
    scent = null;
    // The sort is stable, so the older stay first among equals.
    environment.agents = environment.agents
      .filter((agent) => agent.get('alive'))
      .sort((a, b) => b.get('species').initiative - a.get('species').initiative);
    const turns = environment.agents.length;
    environment.tick({ randomizeOrder: false });
    return turns;
  };
}
