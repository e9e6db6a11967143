// What must hold after any command, in any game.
import { deepStrictEqual } from 'node:assert';
import { formatCommand, parseCommand } from '../../src/game/tactics/command-text';
import { step } from '../../src/game/tactics/game';
import { hashOf, restore, snapshotOf } from '../../src/game/tactics/snapshot';
import { snapshot } from '../../src/game/tactics/snapshot-schema';
import { viewOf } from '../../src/game/tactics/view';
import { describeIntent, describeState } from '../../src/game/tactics/wording/actors';
import { describeEnding } from '../../src/game/tactics/wording/endings';
import { describeEvents } from '../../src/game/tactics/wording/events';
import { describeRefusal } from '../../src/game/tactics/wording/refusals';
import { heroOf, isHero } from '../../src/rules/tactics/model/actors';
import { groundAt, isSolid } from '../../src/rules/tactics/model/board';
import type { State } from '../../src/rules/tactics/model/state';
import { resolve } from '../../src/rules/tactics/resolve';
import { atEveryMoment } from '../tactics/support/random-games';

const textOf = ({ ground, memory, fires, ...rest }: State): string =>
  JSON.stringify([ground.join(), memory.join(), [...fires], { ...rest, content: null }]);

test('resolve, step and a view leave the state that they are given as it was', () => {
  atEveryMoment(12, ({ after, view, command }) => {
    const was = [textOf(after.state), textOf(view.known)];
    for (const extent of ['action', 'blows', 'round'] as const) {
      resolve(after.state, command, extent);
      resolve(view.known, command, extent);
    }
    step({ ...after }, command);
    viewOf(after);
    expect([textOf(after.state), textOf(view.known)]).toEqual(was);
  });
});

test('a refusal changes nothing, and any other command takes one round or none', () => {
  atEveryMoment(20, ({ before, after, stepped }) => {
    if (stepped.refusal) expect(after.state).toBe(before.state);
    else expect([0, 1]).toContain(after.state.round - before.state.round);
  });
});

test('a snapshot passes its schema, restores, and goes on to the same hash', () => {
  atEveryMoment(20, ({ before, after, command, stepped, dice }) => {
    if (!dice.chance(30)) return;
    const saved = snapshot.parse(JSON.parse(JSON.stringify(snapshotOf(before))));
    const restored = restore(saved, before.state.content);
    expect(hashOf(restored)).toBe(hashOf(before));
    expect(step(restored, command)).toEqual(stepped);
    expect(hashOf(restored)).toBe(hashOf(after));
    snapshot.parse(snapshotOf(after));
  });
});

function faultsOf(state: State): string[] {
  const { actors, hero, fall } = state;
  const { mp, maxMp, armour, flask, kits, seeds, burns, relics } = hero;
  const bodies = actors.flatMap(({ cell, girth }) => state.grid.square(cell, girth));
  const faults = {
    'two share a cell': new Set(bodies).size < bodies.length,
    'two share an id': new Set(actors.map(({ id }) => id)).size < actors.length,
    'somebody is in a wall': actors.some(({ cell }) => isSolid(groundAt(state, cell))),
    'somebody floats over a pit': actors.some(
      (actor) => groundAt(state, actor.cell).fall && !actor.species.traits?.flies,
    ),
    'the dead are on the board': actors.some((actor) => actor.hp <= 0 && !isHero(actor)),
    'somebody has too many HP': actors.some(({ hp, maxHp }) => hp > maxHp),
    'his HP and his fall disagree': (heroOf(state).hp === 0) !== (fall !== null),
    'he has too many MP': mp > maxMp,
    'he is in debt': Math.min(mp, armour, flask, kits, seeds, burns) < 0,
    'he has a relic twice': new Set(relics).size < relics.length,
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? fault : []));
}

test('the board stays sound', () => {
  atEveryMoment(60, ({ after }) => expect(faultsOf(after.state)).toEqual([]));
});

test('every command can be written down and read back', () => {
  atEveryMoment(8, ({ command, before }) => {
    deepStrictEqual(parseCommand(formatCommand(command), before.state.content), command);
  });
});

const MALFORMED =
  /undefined|null|NaN|\[object|[{}]|\s\s|\s[.,;]|[.,;][.,;]|\(\)|\b(\w+) \1\b|\byou's|\b[Yy]ou (is|dies|takes|heals|strikes)\b|\bthe (you|hero)\b/;

test('all that happens is told in whole sentences', () => {
  atEveryMoment(60, ({ after, stepped }) => {
    const view = viewOf(after);
    const { known } = view;
    const sentences = stepped.refusal
      ? [describeRefusal(stepped.refusal)]
      : describeEvents(stepped.events, known).map(({ text }) => text);
    const phrases = [
      describeEnding(view) ?? '',
      ...known.actors.flatMap((actor) => [
        describeIntent(known, actor)?.text ?? '',
        describeState(known, actor),
      ]),
    ];
    expect(sentences.filter((text) => !/^["[A-Z0-9+].*\w.*[.!]$/.test(text))).toEqual([]);
    expect([...sentences, ...phrases].filter((text) => MALFORMED.test(text))).toEqual([]);
  });
});
