import { botNamed } from '../../../src/bots/tactics';
import { formatCommand } from '../../../src/game/tactics/command-text';
import { hashOf } from '../../../src/game/tactics/snapshot';
import { TacticsAgent } from '../../../src/play/agents/tactics/agent';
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

test('over a whole fight the rewards add up to the score, and the mask is exact', () => {
  const session = TacticsSession.begin({ seed: '1', mode: 'duel', enemy: 'goblin' });
  const agent = agentOf(session);
  const { actions } = agent.spec();
  let [seen, earned] = [agent.observation(), 0];
  while (!seen.terminated) {
    const allowed = actions.filter((_, index) => seen.mask[index] === '1');
    const listed = seen.legal.filter((word) => !/^(plant|throw):/.test(word));
    expect(allowed.toSorted()).toEqual([...listed, 'explore'].sort());
    seen = agent.answer(formatCommand(botNamed('masher')(session.view)));
    earned += seen.reward;
  }
  expect(seen).toMatchObject({ status: 'won', truncated: false, legal: [], score: earned });
  expect(earned).toBeGreaterThan(0);
  expect(agent.answer('explore')).toMatchObject({ kind: 'illegal', error: 'The game is over.' });
});

test('an errand is one line, says why it stopped, and is masked once it has nothing to do', () => {
  const agent = agentOf(drawn('@....'));
  const explore = agent.spec().actions.indexOf('explore');
  expect(agent.answer('goto:4:0')).toMatchObject({ round: 4, hero: { x: 4 } });
  const { events, mask } = agent.answer('explore');
  expect(events).toMatchObject([{ type: 'stopped', command: 'explore' }]);
  expect(mask[explore]).toBe('0');
  expect(agent.answer('left').mask[explore]).toBe('1');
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
    legal: expect.arrayContaining(['heavy:right', 'explore']),
  });
  for (const line of ['preview heavy right', 'preview:heavy:right'])
    expect(agent.answer(line)).toMatchObject({ round: 0, text: expect.stringContaining('pit') });
  expect(agent.answer('look at that')).toMatchObject({ kind: 'malformed' });
  expect(agent.answer('heavy:right')).toMatchObject({
    round: 1,
    text: expect.stringContaining('You shove the goblin'),
  });
});

test('the compact form is refused before anything is observed', async () => {
  const line = 'agent --mode saga --rules 3 --observe compact';
  expectRefusal(await shell().worldgame(line), /no compact observation yet; use --observe full/);
});
