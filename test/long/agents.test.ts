import { botNamed } from '../../src/bots';
import { tablesOf } from '../../src/content/editions';
import { Dice } from '../../src/core/dice';
import { fingerprint } from '../../src/core/hash';
import { formatCommand } from '../../src/game/notation/command-text';
import { newGame } from '../../src/game/setup/new-game';
import { cloneGame, hashOf } from '../../src/game/snapshots/snapshot';
import { observe } from '../../src/game/view/observation';
import { Agent } from '../../src/play/agents/agent';
import { compactObserver } from '../../src/play/agents/compact-observer';
import { fullObserver } from '../../src/play/agents/full-observer';
import { specOf } from '../../src/play/agents/spec';
import { seedAfter } from '../../src/play/seeds/seeds';
import { Session } from '../../src/play/sessions/session';
import { textObserver } from '../../src/ui/plain/text-observer';
import { campaign, classic, duel, sheet, vitals } from '../support/games';

const agentOf = (game, observing = fullObserver, maxRounds = undefined) =>
  new Agent(new Session(game), { observing, maxRounds });
const actionsIn = (game) => specOf(game.world.content).actions;
const allowed = (game, { mask }) => actionsIn(game).filter((_, index) => mask[index] === '1');
const earned = (agent, lines) =>
  lines.reduce((total, line) => total + agent.answer(line).reward, 0);
const times = (count, ...lines) => Array(count).fill(lines).flat();

const WORLDS = [
  ...['saga', 'campaign', 'classic', 'homestead', 'duel'].map((mode) => ({ mode })),
  ...['homestead', 'duel'].map((mode) => ({ mode, rules: 2 })),
];

describe('the end of an episode', () => {
  test('a fall is not the end while the one-up is left', () => {
    const game = campaign('H@%%%');
    const agent = agentOf(game);
    vitals(game).hp = 1;
    const fallen = agent.answer('right');
    expect(fallen).toMatchObject({ status: 'lost', terminated: false, reward: -1 });
    expect(allowed(game, fallen)).toEqual(['oneup']);
    expect(agent.answer('oneup')).toMatchObject({ status: 'playing', reward: 0 });
    // He wakes with some rounds of safety, and somewhere beside the cottage.
    Object.assign(game.world.hero, { safeUntil: 0 });
    vitals(game).hp = 1;
    const ended = ['right', 'right', 'right']
      .map((word) => agent.answer(word))
      .findLast(({ error }) => !error);
    expect(ended).toMatchObject({ terminated: true, truncated: false, reward: -1 });
    expect(allowed(game, ended)).toEqual([]);
  });

  test('the limit breaks off an errand, and then allows nothing', () => {
    const game = campaign('@.......');
    const agent = agentOf(game, fullObserver, 3);
    const last = agent.answer('goto:7:0');
    expect(last).toMatchObject({ round: 3, truncated: true, terminated: false, legal: [] });
    expect(allowed(game, last)).toEqual([]);
    expect(agent.answer('wait')).toMatchObject({
      kind: 'illegal',
      error: expect.stringMatching(/3 rounds/),
    });
    expect(game.world.round).toBe(3);
  });

  test('an ending in the last round is not a truncation', () => {
    const game = duel('knight', 'dragon');
    vitals(game).hp = 1;
    const last = agentOf(game, fullObserver, 1).answer('light');
    expect(last).toMatchObject({ terminated: true, truncated: false });
  });

  test.each([
    ['41', '42'],
    ['-1', '0'],
    ['99999999999999999999', '100000000000000000000'],
    ['fern', 'fern+1'],
    ['fern+9', 'fern+10'],
  ])('%s is followed by %s', (seed, next) => expect(seedAfter(seed)).toBe(next));
});

describe('actions', () => {
  test.each([
    [1, '498b0c2a341b58a7'],
    [2, 'af978916464a8309'],
  ])('those of rules %d never move', (rules, frozen) => {
    expect(fingerprint(specOf(tablesOf(rules)).actions)).toBe(frozen);
  });

  test('neither the mode nor the difficulty changes the spec', () => {
    const { world } = newGame({ seed: '1', mode: 'saga', difficulty: 'hard', ordeal: 3 });
    expect(specOf(world.content)).toEqual(specOf(tablesOf(2)));
  });

  test.each(WORLDS)('a random policy in %j is never refused, and misses nothing', (options) => {
    const game = newGame({ seed: '3', ...options });
    const { letters, stats } = specOf(game.world.content);
    const [agent, dice] = [agentOf(game, compactObserver, 150), Dice.seeded('1', 'policy')];
    let [seen, paid] = [agent.observation(), 0];
    for (let steps = 0; !seen.terminated && !seen.truncated; steps++) {
      const words = allowed(game, seen);
      const unaimed = observe(game).legal.filter((word) => !word.startsWith('throw'));
      expect(words).toEqual(expect.arrayContaining(unaimed));
      expect(Buffer.byteLength(JSON.stringify(seen))).toBeLessThan(1000);
      expect([...seen.window.join('')].filter((one) => !letters.includes(one))).toEqual([]);
      expect(seen.stats.filter(Number.isInteger)).toHaveLength(stats.length);
      if (steps % 20 === 0) {
        const [copy, hash] = [cloneGame(game), hashOf(game)];
        const other = agentOf(copy, compactObserver);
        for (const word of actionsIn(game)) if (!words.includes(word)) other.answer(word);
        expect(hashOf(copy)).toBe(hash);
      }
      seen = agent.answer(dice.pick(words));
      expect(seen.error).toBeUndefined();
      paid += Number(seen.reward !== 0);
    }
    expect(paid).toBeGreaterThan(0);
  });

  test('an errand that came to nothing is masked until the next move', () => {
    const game = campaign('@.');
    const agent = agentOf(game);
    expect(allowed(game, agent.observation())).toContain('explore');
    expect(allowed(game, agent.answer('explore'))).not.toContain('explore');
    expect(allowed(game, agent.answer('wait'))).toContain('explore');
  });

  test('a throw with no target named goes for a monster before a nearer animal', () => {
    const game = campaign('@t..g');
    expect(agentOf(game).answer('throw:shell')).toMatchObject({ kind: 'illegal' });
    sheet(game).pack.shell = 1;
    const agent = agentOf(game);
    agent.answer('throw:shell');
    expect(agent.session.commands).toEqual(['throw:shell:4:0']);
  });
});

describe('rewards', () => {
  test('an achievement pays once', () => {
    const agent = agentOf(newGame({ seed: '1', mode: 'saga' }), compactObserver);
    const first = agent.answer('tend');
    expect(first.achieved).toContain('first-furrow');
    expect(first.reward).toBeGreaterThan(1);
    expect(agent.observation()).toMatchObject({ reward: 0, achieved: [] });
  });

  test('an errand earns what its commands would', () => {
    const [whole, parts] = [1, 2].map(() => agentOf(newGame({ seed: '42' })));
    const reward = earned(whole, ['tend', 'travel:forest', 'travel:forest', 'fight']);
    expect(reward).toBeGreaterThan(2);
    expect(earned(parts, whole.session.commands)).toBeCloseTo(reward);
  });

  test('ground pays only when it is new', () => {
    const agent = agentOf(campaign(`@${'.'.repeat(20)}`));
    expect(earned(agent, ['goto:20:0'])).toBeGreaterThan(0);
    expect(earned(agent, ['goto:0:0', 'goto:20:0'])).toBe(0);
  });

  test('a wound pays only beyond the deepest so far', () => {
    const game = duel('knight', 'goblin');
    const agent = agentOf(game);
    expect(earned(agent, ['light', 'light'])).toBeGreaterThan(0);
    const { vitals: goblin } = game.world.duel.enemy;
    goblin.hp = goblin.maxHp;
    expect(earned(agent, ['light'])).toBe(0);
  });

  test.each([
    ['farming', () => campaign('H@=/...'), ['tend', 'rest', 'goto:2:0', 'goto:1:0'], 40],
    ['waiting', () => classic('@.'), ['wait'], 500],
  ])('%s stops paying', (_, make, lines, count) => {
    const game = make();
    if (sheet(game)) sheet(game).seeds = 1000;
    const agent = agentOf(game);
    expect(earned(agent, times(count, ...lines))).toBeGreaterThan(0.5);
    const { round } = game.world;
    expect(earned(agent, times(5, ...lines))).toBe(0);
    expect(game.world.round).toBeGreaterThan(round);
  });

  test('what a saved game has already won earns nothing', () => {
    const game = newGame({ seed: '42' });
    Object.assign(sheet(game), { keys: ['goblin'], xp: 150, duelsWon: { goblin: 1 } });
    expect(earned(agentOf(game), ['wait'])).toBe(0);
  });

  test('careful play earns more than random play', () => {
    const [careful, random] = ['careful', 'random'].map((name) => {
      const agent = agentOf(newGame({ seed: '1' }), compactObserver, 200);
      let total = 0;
      for (let seen = agent.observation(); seen.status === 'playing' && !seen.truncated;) {
        seen = agent.answer(formatCommand(botNamed(name)(agent.session.view)));
        total += seen.reward;
      }
      return total;
    });
    expect(careful).toBeGreaterThan(random + 2);
  });
});

describe('observations', () => {
  test('the window has the hero in its middle, and rock beyond the board', () => {
    const game = campaign('.@s/~.,');
    const { window, stats } = agentOf(game, compactObserver).observation();
    expect(window.slice(5, 9)).toEqual([
      '#############',
      '#####.@s#####',
      '#####~.,#####',
      '#############',
    ]);
    expect(stats[specOf(game.world.content).stats.indexOf('hp')]).toBe(vitals(game).hp);
  });

  test('a compact one stays under 1 KB in a field of grass, whose letter JSON escapes', () => {
    const rows = Array(13).fill('"'.repeat(13));
    rows[6] = '""""""@""""""';
    const game = campaign(rows.join('/'), { mode: 'saga', content: undefined });
    expect(JSON.stringify(agentOf(game, compactObserver).observation()).length).toBeLessThan(1000);
  });

  test('without hints, the text has the facts and no goal', () => {
    const lastLine = (hints) =>
      new Agent(new Session(campaign('@..')), { observing: textObserver, hints })
        .observation()
        .text.split('\n')
        .at(-1);
    expect(lastLine(false)).toMatch(/^Round 0/);
    expect(lastLine(true).slice(0, lastLine(false).length + 1)).toBe(`${lastLine(false)} `);
  });

  test.each([compactObserver, textObserver])('hold nothing from out of sight: %#', (observing) => {
    const [game, other] = [newGame({ seed: '7' }), newGame({ seed: '7' })];
    const { board, sight } = other.world;
    for (const one of board.everyone()) if (!sight.visible.includes(one.cell)) board.remove(one);
    sight.memory.forEach((letter, cell) => letter === ' ' && (board.terrain[cell] = 'water'));
    expect(agentOf(other, observing).observation()).toEqual(agentOf(game, observing).observation());
  });

  test('text tells what happened once, and offers a duel by its words', () => {
    const agent = agentOf(campaign('@g'), textObserver);
    expect(agent.observation().text).toMatch(/campaign mode, seed test/);
    const { text, legal } = agent.answer('right');
    expect(text).toMatch(/You face a goblin.*^light: Light attack.*^Round 1/ms);
    expect(legal).toEqual(expect.arrayContaining(['light', 'fight']));
    expect(agent.answer('light').text).not.toMatch(/You face|seed/);
  });

  test('text answers a question without a turn', () => {
    const agent = agentOf(campaign('@.s'), textObserver);
    agent.observation();
    expect(agent.answer('about Wolf')).toMatchObject({
      round: 0,
      text: expect.stringMatching(/^Wolf\./),
    });
    expect(agent.answer('look').text).toMatch(/Sheep.*2 right/);
    expect(agent.answer('constructor').kind).toBe('malformed');
  });
});
