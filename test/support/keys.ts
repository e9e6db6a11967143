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
const MAP_KEYS = { wait: ['.'], burn: ['s'], heal: ['i', '1'], repair: ['i', '2'] };

/** Presses what a player would press to give a command. */
export async function keysFor(screen, command) {
  const inMenu = screen.session.view.duel ? DUEL_KEYS.indexOf(command.type) : -1;
  if (inMenu >= 0) return screen.press(String(inMenu + 1));
  return screen.press(...(MAP_KEYS[command.type] ?? [command.direction]));
}
