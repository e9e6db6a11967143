import { botNamed } from '../../../src/bots/tactics';
import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { Dice } from '../../../src/core/dice';
import { observe } from '../../../src/game/tactics/observation';
import { formatCommand } from '../../../src/game/tactics/command-text';
import { hashOf } from '../../../src/game/tactics/snapshot';
import { TacticsAgent } from '../../../src/play/agents/tactics/agent';
import { compactObserver } from '../../../src/play/agents/tactics/compact-observer';
import { MEASURES } from '../../../src/play/agents/tactics/rewards';
import { fullObserver } from '../../../src/play/agents/tactics/full-observer';
import { TacticsSession } from '../../../src/play/tactics/session';
import { textObserver } from '../../../src/ui/tactics/plain/text-observer';
import { expectRefusal, shell } from '../../support/shell';

const drawn = (...rows) =>
  TacticsSession.begin({ seed: '1', mode: 'saga', map: { name: 'map', text: rows.join('\n') } });
const agentOf = (session, maxRounds?) =>
  new TacticsAgent(session, { observing: fullObserver, maxRounds });

test.each([
  ['wiat', 'malformed', /did you mean "wait"/],
  ['heavy', 'malformed', /heavy:DIRECTION/],
  ['up down', 'malformed', /one a line/],
  ['heavy:left', 'illegal', /Nobody is in reach/],
  ['plant:thorn:99:0', 'illegal', /too far/],
  ['preview', 'malformed', /one command/],
  ['preview:wiat', 'malformed', /did you mean "wait"/],
  ['preview:explore', 'malformed', /many rounds/],
  ['preview:heal', 'illegal', /already full/],
])('%s gets an error, and costs no turn', (line, kind, words) => {
  const session = drawn('.@g');
  const [agent, before] = [agentOf(session), hashOf(session.game)];
  const { legal } = agent.observation();
  expect(agent.answer(line)).toEqual({ kind, error: expect.stringMatching(words), legal });
  expect(hashOf(session.game)).toBe(before);
  expect(agent.answer('wait')).toMatchObject({ round: 1, preview: null });
});

test('a preview shows the push and the marks that move with it, and changes nothing', () => {
  const session = drawn('.....', '@z...', '.....');
  const [agent, before] = [agentOf(session), hashOf(session.game)];
  const { legal, mask } = agent.observation();
  expect(agent.answer('preview:heavy:right')).toMatchObject({
    round: 0,
    reward: 0,
    legal,
    mask,
    preview: { command: 'heavy:right', free: false, fatal: false },
    organisms: [
      { x: 0 },
      {
        x: 2,
        intent: {
          cells: [
            [1, 1],
            [0, 1],
          ],
        },
      },
    ],
    events: expect.arrayContaining([expect.objectContaining({ type: 'moved', x: 2, y: 1 })]),
  });
  expect(hashOf(session.game)).toBe(before);
  const { hpLost } = agent.answer('preview:wait').preview;
  const { hp, maxHp } = agent.answer('wait').hero;
  expect(hpLost).toBeGreaterThan(0);
  expect(maxHp - hp).toBe(hpLost);
});

test('the compact form answers a preview too, and then shows the present again', () => {
  const agent = new TacticsAgent(drawn('.....', '@z...', '.....'), { observing: compactObserver });
  const { seed, ...present } = agent.observation();
  const { window, marks, round, mask } = agent.answer('preview:heavy:right');
  expect([seed, present.window[6], window[6]]).toEqual(['1', '######@z...##', '######@.z..##']);
  expect([marks[6], round, mask]).toEqual(['......11.....', 0, present.mask]);
  expect(agent.answer('preview:heal')).toMatchObject({ kind: 'illegal' });
  expect(agent.observation()).toEqual(present);
});

test('over a whole fight the rewards add up to their table, and the mask is exact', () => {
  const session = TacticsSession.begin({ seed: '1', mode: 'duel', enemy: 'goblin' });
  const agent = agentOf(session);
  const { actions } = agent.spec();
  let [seen, earned] = [agent.observation(), 0];
  while (!seen.terminated) {
    const allowed = actions.filter((_, index) => seen.mask[index] === '1');
    const listed = seen.legal.filter((word) => !/^(plant|throw):/.test(word));
    expect(allowed.filter((word) => !/^(plant|throw|explore)/.test(word)).sort()).toEqual(
      listed.sort(),
    );
    seen = agent.answer(formatCommand(botNamed('masher')(session.view)));
    earned += seen.reward;
  }
  expect(seen).toMatchObject({ status: 'won', truncated: false, legal: [] });
  const worth = (each) => MEASURES.findLast((row) => row.each === each).worth / 1000;
  expect(seen.hero.kills).toBeGreaterThan(0);
  expect(earned).toBeCloseTo(worth('A victory') + seen.hero.kills * worth('A kill'));
  expect(agent.answer('explore')).toMatchObject({ kind: 'illegal', error: 'The game is over.' });
});

test('an errand is one line, and one with nothing to do is masked and an error', () => {
  const agent = agentOf(drawn('@....'));
  const { mask, ...seen } = agent.answer('goto:4:0');
  expect(seen).toMatchObject({ round: 4, hero: { x: 4 } });
  expect(mask[agent.spec().actions.indexOf('explore')]).toBe('0');
  expect(agent.answer('explore')).toMatchObject({
    kind: 'illegal',
    error: 'There is nothing left to explore.',
  });
  expect(agent.answer('goto:4:0')).toMatchObject({ kind: 'illegal' });
});

test('an episode is truncated in the middle of an errand', () => {
  const agent = agentOf(drawn('@....'), 2);
  expect(agent.answer('goto:4:0')).toMatchObject({ round: 2, truncated: true, legal: [] });
  expect(agent.answer('wait')).toMatchObject({ error: expect.stringMatching(/send reset/) });
});

test('the text form answers questions without a turn, and keeps its news until it is told', () => {
  const agent = new TacticsAgent(drawn('@gU'), { observing: textObserver });
  expect(agent.observation()).toMatchObject({
    text: expect.stringMatching(/Goblin, \d+ HP, 1 right, pit behind it: jabs you/),
    legal: expect.arrayContaining(['heavy:right', 'wait']),
  });
  for (const line of ['preview heavy right', 'preview:heavy:right'])
    expect(agent.answer(line)).toMatchObject({ round: 0, text: expect.stringContaining('pit') });
  expect(agent.answer('look at that')).toMatchObject({ kind: 'malformed' });
  expect(agent.answer('heavy:right')).toMatchObject({
    round: 1,
    text: expect.stringContaining('You shove the goblin'),
  });
});

test('the compact form has the marks as a layer, and the foe among its stats', () => {
  const agent = new TacticsAgent(drawn('.....', '@z...', '.....'), { observing: compactObserver });
  const { window, marks, stats } = agent.observation();
  const [hero, foe] = observe(agent.session.view).organisms;
  expect(window[6]).toBe('######@z...##');
  const marked = marks.flatMap((row, y) =>
    [...row].flatMap((mark, x) => ('12q'.includes(mark) ? [[x - 6 + hero.x, y - 6 + hero.y]] : [])),
  );
  expect(marked).toEqual(foe.intent.cells.filter(([x]) => x >= 0).toSorted());
  const spec = agent.spec();
  const named = Object.fromEntries(spec.stats.map((name, index) => [name, stats[index]]));
  expect(named).toMatchObject({
    hp: hero.hp,
    'foe1:dx': 1,
    'foe1:dy': 0,
    'foe1:damage': foe.intent.damage,
    foe2: 0,
  });
  expect(spec.kinds.foe1[named.foe1 - 1]).toBe(foe.species);
});

test('through the seasons the mask is exact, and the compact form keeps to its spec', () => {
  const played = new Set();
  const wishes = ['sow', 'go', 'explore', 'home', 'plant', 'sign'];
  for (const options of [{ mode: 'saga' }, { mode: 'duel', enemy: 'siege' }]) {
    const seed = '1';
    const agent = new TacticsAgent(TacticsSession.begin({ seed, ...options }), {
      observing: compactObserver,
    });
    const [spec, dice] = [agent.spec(), Dice.seeded(seed, 'policy')];
    let seen = agent.observation();
    for (let steps = 0; steps < 60 && !seen.terminated; steps++) {
      expect([...seen.window.join('')].filter((one) => !spec.letters.includes(one))).toEqual([]);
      expect([...seen.marks.join('')].filter((one) => !spec.marks.includes(one))).toEqual([]);
      expect(seen.stats.filter(Number.isInteger)).toHaveLength(spec.stats.length);
      const words = spec.actions.filter((_, index) => seen.mask[index] === '1');
      const masked = spec.actions.filter((word) => steps % 10 === 0 && !words.includes(word));
      expect(masked.filter((word) => agent.answer(word).kind !== 'illegal')).toEqual([]);
      const wish = wishes.find(
        (kind) => !played.has(kind) && words.some((one) => one.startsWith(kind)),
      );
      const word = dice.pick(words.filter((one) => one.startsWith(wish ?? '')));
      played.add(word.split(':')[0]);
      const before = agent.session.commands.length;
      seen = agent.answer(word);
      expect([word, agent.session.commands.length > before]).toEqual([word, true]);
    }
  }
  expect([...played]).toEqual(expect.arrayContaining(wishes));
});

test("a relic's verb and an unaimed throw are actions", () => {
  const { id, action } = TACTICS_CONTENT.relics.find((relic) => relic.action?.shape === 'line');
  const map = { name: 'map', text: '.......\n.@g..g.\n.......' };
  const session = TacticsSession.begin({ seed: '1', mode: 'saga', map, relics: [id] });
  const [{ id: colour }] = TACTICS_CONTENT.mushrooms.colours;
  session.game.state.hero.pack = [colour];
  const agent = new TacticsAgent(TacticsSession.resume(session.toSave()), {
    observing: textObserver,
  });
  expect(agent.observation().legal).toEqual(
    expect.arrayContaining([`${action.id}:right`, `throw:${colour}`]),
  );
  agent.answer(`throw:${colour}`);
  expect(agent.session.commands).toEqual([`throw:${colour}:2:1`]);
});

test('without hints the text tells the blow, and not what each step would cost', () => {
  const textOf = (hints) =>
    new TacticsAgent(drawn('..', '@g'), { observing: textObserver, hints }).observation().text;
  expect(textOf(true)).toMatch(/Wait.*lose \d+ HP/);
  expect(textOf(false)).toMatch(/jabs you/);
  expect(textOf(false)).not.toMatch(/lose \d+ HP|New\./);
});

test('--no-hints is refused for a form that has none', async () => {
  expectRefusal(await shell().worldgame('agent --no-hints'), /add --observe text/);
});
