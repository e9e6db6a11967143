import { TACTICS_CONTENT } from '../../../src/content/tactics/tactics';
import { newGame } from '../../../src/game/tactics/new-game';
import { highlights, storyAfter, toldStory } from '../../../src/game/tactics/wording/story';
import { morgueText } from '../../../src/play/tactics/obituary';
import { TacticsSession } from '../../../src/play/tactics/session';
import { copyOf } from '../../../src/rules/tactics/model/state';

const HOME = newGame({ mode: 'saga', seed: '1' }).state;
const LORD = TACTICS_CONTENT.species.find(({ role }) => role === 'lord');
const [PIT, HAND] = [
  { how: 'ground', name: 'pit' },
  { how: 'weapon', name: 'Light' },
];

const died = (cause, species = 'goblin') => ({ type: 'died', who: 9, species, cell: 0, cause });
const HURT = { type: 'harmed', who: 0, amount: 5, cause: { how: 'fire', name: 'fire' } };

/** Each round is its events, and then the hero's HP if it is not full. */
function storyOf(...rounds) {
  return rounds.reduce((story, [events, hp], index) => {
    const state = { ...copyOf(HOME), round: index + 1 };
    state.actors[0].hp = hp ?? state.actors[0].maxHp;
    return storyAfter(story, HOME, state, events);
  }, []);
}

test('tells who fell and to what, but not of one plain kill', () => {
  const story = storyOf([[died(HAND)]], [[died(PIT), died(PIT), died(HAND, 'bone-archer')]]);
  expect(story).toMatchObject([
    {
      when: 'Spring',
      text: 'At home, 2 goblins and an archer fell in one round to the pit and your own hand.',
    },
  ]);
});

test('keeps the three best rounds and the closest call, in the order that they came', () => {
  const pits = (count) => [Array.from({ length: count }, () => died(PIT))];
  const story = storyOf(
    pits(2),
    [[HURT], 9],
    pits(1),
    pits(4),
    [[HURT], 2],
    pits(3),
    [[HURT], 4],
    [[HURT]],
  );
  expect(story.map(({ round }) => round)).toEqual([1, 4, 5, 6]);
  expect(story[2].text).toBe('At home, fire left you 2 HP, and you lived.');
  expect(highlights(story, 2).map(({ round }) => round)).toEqual([4, 5]);
});

test('tells of keys and sieges', () => {
  const story = storyOf(
    [[{ type: 'key-won', species: LORD.id }]],
    [[{ type: 'siege-ended', how: 'routed', crops: 7 }]],
  );
  expect(story.map(({ text }) => text)).toEqual([
    `You took the ${LORD.name}'s key.`,
    'You routed the insurers, and kept 7 crops.',
  ]);
});

test('a wound in the fight that killed him was no close call', () => {
  const story = storyOf([[]], [[HURT], 2]);
  const dead = (round) => ({
    ...HOME,
    round: 9,
    fall: PIT,
    fights: [{ round, rounds: 9 - round }],
  });
  expect([1, 5].map((round) => toldStory(story, dead(round)).length)).toEqual([0, 1]);
});

test('and does not crowd out an earlier one that he lived through', () => {
  const last = { ...copyOf(HOME), round: 9, fights: [{ round: 5, rounds: 4 }] };
  last.actors[0].hp = 1;
  const story = storyAfter(storyOf([[HURT], 3]), HOME, last, [HURT]);
  const told = (fall) => toldStory(story, { ...last, fall }).map(({ round }) => round);
  expect([told(null), told(PIT)]).toEqual([[9], [1]]);
});

test('the story outlives a save, and goes into the morgue file', () => {
  const map = { name: 'map', text: '@1.2\n1 = goblin\n2 = pit' };
  const session = TacticsSession.begin({ mode: 'saga', seed: '1', map });
  session.sendRecorded('special:right');
  const resumed = TacticsSession.resume(JSON.parse(JSON.stringify(session.toSave())));
  expect(resumed.story).toHaveLength(1);
  resumed.game.state.fall = PIT;
  expect(morgueText(resumed)).toMatch(/The story\n +1 +A goblin fell to the pit\./);
});
