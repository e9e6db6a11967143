// Seeded games of every kind, played with every command.
import { botNamed } from '../../../src/bots/tactics';
import { TACTICS_CONTENT as CONTENT } from '../../../src/content/tactics/tactics';
import { Dice } from '../../../src/core/dice';
import { DIRECTIONS } from '../../../src/core/grid';
import { formatCommand } from '../../../src/game/tactics/command-text';
import { look, statusOf, step, type Game } from '../../../src/game/tactics/game';
import { aimedCommands, legalCommands, treesOf } from '../../../src/game/tactics/legal';
import { newGame } from '../../../src/game/tactics/new-game';
import { viewOf, type View } from '../../../src/game/tactics/view';
import { FIND_LETTERS } from '../../../src/game/tactics/worlds/legend';
import { practiceEnemies } from '../../../src/game/tactics/worlds/practice';
import { gainRelic } from '../../../src/rules/tactics/hero/relics';
import { heroOf, isMonsterKind } from '../../../src/rules/tactics/model/actors';
import { freeCellNear } from '../../../src/rules/tactics/model/board';
import { PLAIN_COMMANDS, type Command } from '../../../src/rules/tactics/model/commands';
import { roundOn } from '../../../src/rules/tactics/model/round';
import { LAIR } from '../../../src/rules/tactics/model/state';
import { inSiege, locationAt } from '../../../src/rules/tactics/model/year';
import { boardOf } from './board';

/** FUZZ_RUNS asks for more games, and FUZZ_FROM for other ones. */
export function runs(usual: number): number[] {
  const from = Number(process.env.FUZZ_FROM ?? 0);
  return Array.from({ length: Number(process.env.FUZZ_RUNS ?? usual) }, (_, run) => from + run);
}

const MOST_COMMANDS = 50;
/** Those who fit one cell of a drawn map. The others are met in practice. */
const MONSTERS = CONTENT.species.filter((row) => isMonsterKind(row) && !row.picture && !row.covets);
const DRAGONS = CONTENT.species.filter(({ role }) => role === 'dragon').map(({ id }) => id);
const lettersOf = (rows: { letter: string }[]): string[] => rows.map(({ letter }) => letter);
const GROUNDS = [...lettersOf(CONTENT.grounds.slice(1)), ...'"""'];
const BYSTANDERS = [
  ...lettersOf(
    CONTENT.species.filter(
      (row) => row.role !== 'hero' && !isMonsterKind(row) && !row.picture && row.letter !== 'D',
    ),
  ),
  ...Object.values(FIND_LETTERS),
  ...'567',
];

function randomMap(dice: Dice): string {
  const [width, height] = [dice.between(4, 22), dice.between(2, 14)];
  const clutter = dice.between(5, 35);
  const trees = dice.pick([0, 10, 25])!;
  const cells = Array.from({ length: width * height }, () =>
    dice.chance(trees) ? 'T' : dice.chance(clutter) ? dice.pick(GROUNDS)! : '.',
  );
  const scatter = (letters: string[], count: number): void => {
    for (let left = count; left > 0; left--) cells[dice.below(cells.length)] = dice.pick(letters)!;
  };
  scatter(BYSTANDERS, dice.between(0, 12));
  scatter([...lettersOf(MONSTERS), ...'1234'], dice.between(1, 10));
  scatter(['@'], 1);
  const legend = [
    ...['sleeping', 'sleeping', 'guarding', 'guarding'].map(
      (manner) => `${manner} ${dice.pick(MONSTERS)!.id}`,
    ),
    'fire',
    'lit-keg',
    'block',
  ];
  return [
    ...Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join('')),
    ...legend.map((words, index) => `${index + 1} = ${words}`),
  ].join('\n');
}

/** On to the insurers, the lair, a winter that lacks a key, or the Dragon in the garden. */
function skipAhead(game: Game, dice: Dice): void {
  const ending = dice.pick(['siege', 'lair', 'winter', 'winter', 'garden']);
  const lords = CONTENT.species.filter(({ role }) => role === 'lord').map(({ id }) => id);
  game.state.hero.keys = lords.slice(0, ending === 'lair' || ending === 'garden' ? 3 : 2);
  if (ending === 'lair') return void step(game, { type: 'go', place: LAIR });
  while (game.state.year!.season !== 'winter') {
    step(game, { type: 'home' });
    if (inSiege(game.state) && ending === 'siege') return;
    if (inSiege(game.state)) step(game, { type: 'sign', n: 1 });
    step(game, { type: 'go', place: dice.pick(CONTENT.locations)!.id });
  }
}

/** A drawn map, a practice fight or a valley, with a hero who is equipped to try everything. */
export function randomGame(run: number): Game {
  const seed = `fuzz-${run}`;
  const dice = Dice.seeded(seed, 'game');
  const drawn = (): object => ({ mode: 'saga', map: { name: seed, text: randomMap(dice) } });
  const practice = (): object => ({ mode: 'duel', enemy: dice.pick(practiceEnemies(CONTENT)) });
  const valley = (): object => ({
    mode: 'saga',
    width: 84,
    height: 42,
    ordeal: dice.pick([0, 10]),
  });
  const finale = (): object => ({ mode: 'duel', enemy: dice.pick(['siege', 'siege', ...DRAGONS]) });
  const kind = [drawn, practice, drawn, valley, practice, finale][run % 6]!;
  const game = newGame({ seed, hero: dice.pick(CONTENT.heroes)!.id, ...kind() });
  if (kind === valley) step(game, { type: 'go', place: dice.pick(CONTENT.locations)!.id });
  if (kind === valley && run % 12 === 9) skipAhead(game, dice);
  const { state } = game;
  const body = heroOf(state);
  for (const id of state.deck.slice(0, dice.pick([0, 1, 3, 6, 12]))) {
    gainRelic(roundOn(state), id);
    state.deck = state.deck.filter((other) => other !== id);
  }
  const colours = CONTENT.mushrooms.colours.map(({ id }) => id);
  state.hero.pack = colours.filter(() => dice.chance(50));
  state.tried = colours.filter(() => dice.chance(60));
  if (dice.chance(50)) {
    body.hp = body.maxHp *= 4;
    state.hero.mp = state.hero.maxMp *= 4;
  }
  if (state.hunt) {
    body.cell =
      freeCellNear(
        state,
        dice.pick(state.camps.filter(({ sign }) => locationAt(state, sign)))!.sign,
      ) ?? body.cell;
    state.hunt = { due: dice.between(1, MOST_COMMANDS), parties: dice.below(6) };
  }
  game.sensed = look(state);
  return game;
}

/** Any command that can be written, so most are refused. */
function wildCommand(dice: Dice, { known }: View): Command {
  const { x, y } = known.grid.point(heroOf(known).cell);
  const point = {
    x: Math.max(0, x + dice.between(-7, 7)),
    y: Math.max(0, y + dice.between(-7, 7)),
  };
  const direction = dice.pick(DIRECTIONS)!;
  const item = dice.pick(CONTENT.mushrooms.colours)!.id;
  const verbs = [
    'light',
    'heavy',
    'special',
    ...CONTENT.relics.flatMap((row) => row.action?.id ?? []),
  ];
  return dice.pick<Command>([
    { type: dice.pick(PLAIN_COMMANDS)! },
    { type: 'move', direction },
    { type: 'act', action: dice.pick(verbs)!, direction },
    { type: 'plant', tree: dice.pick(treesOf(CONTENT))!.id, ...point },
    { type: 'throw', item, ...point },
    { type: 'use', item },
    { type: 'choose', choice: dice.pick(['1', '3', dice.pick(CONTENT.relics)!.id])! },
  ])!;
}

function randomCommand(dice: Dice, view: View): Command {
  const legal = legalCommands(view.known);
  const sources = [
    () => wildCommand(dice, view),
    () => dice.pick(legal),
    () => dice.pick(legal),
    () => dice.pick(legal.filter(({ type }) => type === 'act')),
    () => dice.pick(legal.filter(({ type }) => type === 'act')),
    () => (dice.chance(40) ? dice.pick(aimedCommands(view.known, () => true)) : undefined),
    () => botNamed('masher')(view),
  ];
  return (
    dice.pick(sources)!() ?? dice.pick(legal.filter(({ type }) => type === 'move')) ?? legal[0]!
  );
}

export interface Moment {
  /** The game before the command, and what the hero knew of it. */
  before: Game;
  view: View;
  command: Command;
  after: Game;
  stepped: ReturnType<typeof step>;
  dice: Dice;
}

function describe(run: number, { state }: Game, { known }: View, command: Command): string {
  const seen = boardOf(known);
  return [
    `FUZZ_FROM=${run} FUZZ_RUNS=1: round ${state.round}, ${formatCommand(command)}`,
    `${state.hero.class.id} with [${state.hero.relics.map(({ id }) => id).join(' ')}]`,
    ...boardOf(state).map((row, y) => `${row}   ${seen[y]}`),
  ].join('\n');
}

/** Plays some games, and checks each command. A failure shows the board, and what he knew of it. */
export function atEveryMoment(games: number, check: (moment: Moment) => void): void {
  for (const run of runs(games)) {
    const game = randomGame(run);
    const [player, dice] = [Dice.seeded(game.seed, 'player'), Dice.seeded(game.seed, 'check')];
    for (let left = MOST_COMMANDS; left > 0 && statusOf(game) === 'playing'; left--) {
      const [before, view] = [{ ...game }, viewOf(game)];
      const command = randomCommand(player, view);
      try {
        const stepped = step(game, command);
        check({ before, view, command, stepped, after: { ...game }, dice });
      } catch (cause) {
        throw new Error(describe(run, before, view, command), { cause });
      }
    }
  }
}
