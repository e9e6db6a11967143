// A duel in the world: its bout is made of the world's own parts, and its harm is the world's.
import type { Cell } from '../../core/grid';
import type { Bearer } from '../effects/bearer';
import { bodyOf } from '../effects/world-scene';
import { lightBurn } from '../hero/burn';
import { audience, shoutAround } from '../homestead/shout';
import { friendsOf, provoke, runOff, wakeFriend } from '../monsters/friends';
import { isFed } from '../old-saga/year/larders';
import type { DuelCommand, Refusal } from '../round/commands';
import type { GameEvent } from '../round/events';
import { byEnemy, tell } from '../round/telling';
import { is, isMonster, standing, type Creature, type Organism } from '../world/organism';
import type { Cause } from '../world/state';
import { heroOf, type World } from '../world/world';
import { freshCounters, heroFighter, type Bout, type Friend } from './bout';
import { obstacleName } from './drives';
import { exchange, squareUp, whyNotPlay } from './exchange';
import { cellOfPoint, cellOfSpot, groundAround, pointIn, razed, scorched } from './ground';
import { die, harm, shielded } from './harm';
import { luckOf } from './luck';
import { Referee } from './referee';
import { costOf, whyCannotPay } from './self-care';
import { closeDuel, settle } from './settle';
import type { Monster } from './tables';

function duelOf(world: World): NonNullable<World['duel']> {
  if (!world.duel) throw new Error('There is no duel.');
  return world.duel;
}

function asFriend({ board }: World, centre: Cell, friend: Creature<Monster>): Friend {
  const { species, vitals, mind, cell } = friend;
  const where = pointIn(board.grid, centre, cell);
  return { ...species, body: { species, vitals: { ...vitals }, mind: { ...mind }, ...where } };
}

/** Between rounds, `round` is the world's. While one is being played, it is one less. */
export function boutOf(world: World, round: number = world.round): Bout {
  const duel = duelOf(world);
  const { enemy } = duel;
  return {
    content: world.content,
    round,
    hero: heroFighter(world),
    enemy,
    counters: duel,
    ground: groundAround(world, enemy.cell, heroOf(world).body.cell),
    friends: friendsOf(world, enemy, heroOf(world).body.cell, round + 1).map((friend) =>
      asFriend(world, enemy.cell, friend),
    ),
    fed: isFed(world, enemy),
    outcome: null,
  };
}

class WorldReferee extends Referee {
  private readonly enemy: Creature<Monster>;
  /** The cell that the ground was read around. */
  private readonly centre: Cell;

  constructor(
    private readonly world: World,
    round: number,
  ) {
    super(boutOf(world, round), luckOf(world.dice.duel));
    this.enemy = duelOf(world).enemy;
    this.centre = this.enemy.cell;
  }

  tell(event: GameEvent): void {
    tell(this.world, event);
  }

  shields(victim: Bearer, how: Cause['how']): boolean {
    return shielded(this.world, bodyOf(this.world, victim), how);
  }

  harm(victim: Bearer, amount: number, cause: Cause, dealer?: Bearer | null): number {
    return harm(this.world, bodyOf(this.world, victim), amount, cause, dealer?.mind?.mutation);
  }

  settle(): void {
    const { bout, world } = this;
    settle(world);
    if (!world.duel) bout.outcome ??= bout.hero.vitals.hp > 0 ? 'won' : 'lost';
  }

  stands({ body }: Friend): boolean {
    const { board } = this.world;
    const friend = board.at(cellOfPoint(board.grid, this.centre, body!));
    return friend !== undefined && standing(friend);
  }

  part(outcome: 'fled' | 'escaped'): void {
    this.bout.outcome = outcome;
    if (outcome === 'escaped') runOff(this.world, this.enemy);
    closeDuel(this.world);
  }

  place(hero: Cell, enemy: Cell): void {
    const { world, bout } = this;
    const body = heroOf(world).body;
    const moves: [Organism, Cell][] = [
      [this.enemy, this.cellOf(enemy)],
      [body, this.cellOf(hero)],
    ];
    // Whoever gives ground goes first, to make room for the other.
    if (moves[0]![1] === body.cell) moves.reverse();
    for (const [fighter, cell] of moves) shove(world, fighter, cell);
    bout.ground = { ...bout.ground, hero, enemy };
  }

  burn(): void {
    lightBurn(this.world);
    this.bout.ground = scorched(this.bout.ground);
  }

  shout(): void {
    shoutAround(this.world, this);
  }

  jostle(spot: Cell, damage: number, cause: Cause): void {
    const other = this.world.board.at(this.cellOf(spot));
    if (!other || !isMonster(other)) return;
    provoke(this.world, other);
    harm(this.world, other, damage, {
      ...cause,
      by: this.enemy.species.id,
      move: obstacleName(this.enemy.species),
    });
  }

  raze(range: number): void {
    const { board } = this.world;
    for (const cell of board.grid.square(this.enemy.cell, Math.min(range, board.grid.size))) {
      const tree = board.at(cell);
      if (tree && is(tree, 'tree') && !tree.species.wild)
        die(this.world, tree, { how: 'burn', by: this.enemy.species.id });
    }
    this.bout.ground = razed(this.bout.ground, range);
  }

  call(range: number): void {
    wakeFriend(this.world, this.enemy, range);
  }

  private cellOf(spot: Cell): Cell {
    return cellOfSpot(this.world.board.grid, this.centre, spot);
  }
}

/** Puts a fighter on a cell, trampling any plant there. */
function shove({ board }: World, fighter: Organism, cell: Cell): void {
  const plant = board.at(cell);
  if (plant === fighter) return;
  if (plant) board.remove(plant);
  board.move(fighter, cell);
}

export function openDuel(world: World, enemy: Creature<Monster>): void {
  if (!standing(enemy)) return;
  world.duel = { enemy, ...freshCounters(world.content, world.round) };
  enemy.mind.aim = 'hunting';
  enemy.mind.patience = world.content.valley.patience;
  // Walking into a monster wakes it, or fleeing and returning would buy free blows.
  enemy.mind.stunnedUntil = 0;
  tell(world, { type: 'duel-opened', ...byEnemy(enemy) });
  if (world.duel.tactics && enemy.species.larder && !isFed(world, enemy))
    world.duel.tactics.starved = true;
  if (world.duel.tactics) squareUp(new WorldReferee(world, world.round));
}

export function whyNotInDuel(world: World, command: DuelCommand): Refusal | null {
  const bout = boutOf(world);
  const refusal = whyNotPlay(bout, command);
  // A bout refuses for its own enemy alone, but a shout carries further.
  if (refusal?.why !== 'no-nerve-left' || audience(world).length === 0) return refusal;
  return whyCannotPay(bout.hero, costOf(world.content, bout.hero, 'shout', bout));
}

/** `round` is the number of rounds played before the exchange. */
export function playExchange(world: World, command: DuelCommand, round: number): void {
  exchange(new WorldReferee(world, round), command);
}
