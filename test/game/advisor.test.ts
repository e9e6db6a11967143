import { botNamed } from '../../src/bots';
import { raceOf } from '../../src/game/advisor/race';
import { readiness } from '../../src/game/advisor/readiness';
import { step } from '../../src/game/game';
import { viewOf } from '../../src/game/view/view';
import { adviceFor } from '../../src/game/wording/advice';
import { gainXp } from '../../src/rules/hero/levels';
import { campaign, duel, play as playScript, sheet, vitals } from '../support/games';

function atTheGate(hero, level, map = '@>D') {
  const game = campaign(map, { hero });
  sheet(game).keys = ['goblin', 'skeleton', 'vampire'];
  gainXp(game.world, 100 * (level - 1));
  return game;
}

test('stars are advised only while they can be had', () => {
  const game = atTheGate('knight', 6, 'P@>D');
  expect(readiness(viewOf(game))).toEqual({ grade: 'too-weak', wants: 'levels' });
  sheet(game).coins = 2;
  expect(readiness(viewOf(game)).wants).toBe('stars');
  playScript(game, 'buy:star*2');
  expect(readiness(viewOf(game)).grade).toMatch(/barely|ready/);
});

describe.each(['assassin', 'knight', 'wizard'])('the %s', (hero) => {
  test('is told when he is too weak for the Dragon, or too tired', () => {
    expect(adviceFor(viewOf(atTheGate(hero, 3))).text).toContain('The Dragon would beat you');
    const game = atTheGate(hero, 10);
    expect(adviceFor(viewOf(game)).text).toContain('a match for the Dragon');
    vitals(game).hp = 20;
    expect(readiness(viewOf(game)).wants).toBe('rest');
  });

  test('wins at the first level at which he is called ready', () => {
    const levels = [4, 5, 6, 7, 8, 9, 10].map((level) => atTheGate(hero, level));
    const game = levels.find((one) => readiness(viewOf(one)).grade === 'ready');
    step(game, { type: 'move', direction: 'right' });
    while (game.world.duel) step(game, botNamed('careful')(viewOf(game)));
    expect(viewOf(game).status).toBe('won');
  });
});

test('the race says how long he lasts, and how hard he must hit', () => {
  const race = (game) => raceOf(viewOf(game).duel);
  expect(race(duel('knight', 'goblin'))).toBeNull();
  // 18, 18, 36, 18, 18 and 36 fell him, and his armour returns 3, 3, 5, 3 and 3 before the last.
  const game = duel('knight', 'dragon');
  expect(race(game)).toEqual({ turns: 6, damage: 31 });
  playScript(game, 'light*9');
  expect(game.world.round).toBe(6);
});
