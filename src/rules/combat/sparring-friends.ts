// What an imagined exchange does to the enemy's friends: one who falls lends no more aid.
import type { Cell, Point } from '../../core/grid';
import { Rehearsal } from '../effects/rehearsal';
import type { Scene } from '../effects/scene';
import type { Tree } from '../homestead/tables';
import { lashing } from '../homestead/trees';
import { immune } from '../monsters/nature';
import type { Cause } from '../world/state';
import type { Bout, Foe, Friend } from './bout';
import { rises } from './exchange';
import { isWithin, treesOver } from './ground';
import { unnerve } from './self-care';

type Body = Foe & Point;

function befall(
  bout: Bout,
  reaches: (body: Body) => boolean,
  deed: (scene: Scene, body: Body) => void,
): void {
  if (bout.friends.length === 0) return;
  bout.friends = bout.friends.map((friend) => {
    const { body } = friend;
    if (!body || immune(body.species) || !reaches(body)) return friend;
    const copy = { ...body, vitals: { ...body.vitals }, mind: { ...body.mind } };
    deed(new Rehearsal(bout.content), copy);
    return { ...friend, body: copy };
  });
}

const standsWithin =
  (range: number, spot: Cell) =>
  (body: Body): boolean =>
    body.vitals.hp > 0 && isWithin(range, spot, body);

export function shoutAtFriends(bout: Bout): void {
  const { content, hero, ground } = bout;
  befall(bout, standsWithin(content.homestead.shout.reach, ground.hero), (scene, body) => {
    unnerve(scene, hero, body);
    scene.fire('shout', hero, body);
  });
}

export function scorchFriends(bout: Bout, cause: Cause): void {
  const { content, hero, ground } = bout;
  befall(bout, standsWithin(1, ground.hero), (scene, body) =>
    scene.hurt(body, content.burn.damage, cause, hero),
  );
}

export function jostleFriend(bout: Bout, spot: Cell, damage: number, cause: Cause): void {
  befall(bout, standsWithin(0, spot), (scene, body) => scene.harm(body, damage, cause));
}

/** The hero's effects may feed on each lash, whoever gets it. */
export function lashFriends(bout: Bout): void {
  const { content, hero, ground, round } = bout;
  if (ground.trees.length === 0) return;
  const lashes = (body: Body): Tree[] => lashing(content, treesOver(ground, body), round);
  befall(
    bout,
    (body) => lashes(body).length > 0,
    (scene, body) => {
      for (const { id, strikes } of lashes(body))
        scene.hurt(body, strikes!.damage, { how: 'thorns', by: id }, hero);
    },
  );
}

export function raiseFriends(bout: Bout): void {
  if (!bout.friends.some(hasFallen)) return;
  befall(
    bout,
    ({ vitals }) => vitals.hp === 0,
    (scene, body) => rises(scene, body, null),
  );
}

export const hasFallen = ({ body }: Friend): boolean => body?.vitals.hp === 0;
