// Plays a practice duel through the library: node examples/bots/duellist.mjs [ENEMY]
import { newGame, observe, step } from 'worldgame';

const game = newGame({ seed: '42', mode: 'duel', hero: 'knight', enemy: process.argv[2] });
let seen = observe(game);
while (seen.status === 'playing') {
  const command = ['flask', 'burn', 'heavy', 'light'].find((wish) => seen.legal.includes(wish));
  step(game, command);
  seen = observe(game);
  console.log(`${command}: hero ${seen.hero.hp} HP, enemy ${seen.duel?.hp ?? 0} HP`);
}
console.log(`${seen.status}: ${seen.cause}`);
