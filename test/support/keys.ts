import { capitalised } from '../../src/core/words';
import { GOOD_NAMES } from '../../src/game/wording/names';

const DUEL_KEYS = [
  'light',
  'heavy',
  'defend',
  'heal',
  'special',
  'flask',
  'repair',
  'more',
  'flee',
];
const MAP_KEYS = { wait: '.', burn: 's', shout: 'y' };

/** Picks from the open menu by the number in front of a label. */
async function choose(screen, label) {
  const key = new RegExp(`(\\d) ${label}`).exec(screen.text())?.[1];
  await (key ? screen.press(key) : screen.click(screen.find(label)));
}

async function toward(screen, label, direction) {
  await screen.press('p');
  await choose(screen, label);
  if (screen.text().includes('which way?')) await screen.press(direction, 'enter');
}

async function throwAt(screen, { item, x, y }) {
  await screen.press('i');
  await choose(screen, capitalised(item));
  const [, atX, atY] = / (\d+),(\d+) /
    .exec(screen.lines().find((line) => line.includes('Throw the')))
    .map(Number);
  const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  await screen.press(...steps(x - atX, 'left', 'right'), ...steps(y - atY, 'up', 'down'), 'enter');
}

async function give(screen, command) {
  const { type, direction } = command;
  const inMenu = screen.session.view.duel ? DUEL_KEYS.indexOf(type) : -1;
  if (inMenu >= 0) return screen.press(String(inMenu + 1));
  if (type === 'move' || MAP_KEYS[type]) return screen.press(MAP_KEYS[type] ?? direction);
  if (type === 'sow') return toward(screen, `Sow ${capitalised(command.crop)}`, direction);
  if (type === 'plant') return toward(screen, capitalised(command.tree), direction);
  if (type === 'fell') return toward(screen, 'Fell', direction);
  if (type === 'throw') return throwAt(screen, command);
  if (type === 'buy') {
    await screen.press('t');
    await choose(screen, 'Pedlar');
    await choose(screen, capitalised(GOOD_NAMES[command.item]));
    return screen.press('escape');
  }
  await screen.press('i');
  return choose(screen, capitalised(type === 'use' ? GOOD_NAMES[command.item] : type));
}

/** Presses what a player would press to give a command, and says yes if the game asks. */
export async function keysFor(screen, command) {
  // A player lifts a finger between two moves, and so is never taken to be holding a key.
  await screen.press('ctrl-g');
  await give(screen, command);
  if (screen.text().includes('n No ')) await screen.press(screen.app.keys.yes);
}
