// A save of format 1 does not hold the flags that made its world, so they are worked out.
import { fingerprint } from '../../core/hash';
import { MODES } from '../../game/modes';
import { contentOf } from '../../game/setup/new-game';
import { editionOf, ofKind } from '../../rules/tables/registry';
import type { Content, Species } from '../../rules/tables/tables';
import type { Save, StartingFlags } from '../save-schema';

/** Stands for a file whose name is lost. */
const SOME_FILE = 'FILE';

function withoutLifeforms(content: Content): Content {
  const released = ofKind(content, 'lifeform').map(({ id }) => id);
  const kept = (id: string): boolean => !released.includes(id);
  const asBefore = (row: Species): Species =>
    row.kind === 'animal'
      ? { ...row, needs: { ...row.needs, eats: row.needs.eats.filter(kept) } }
      : row;
  return { ...content, species: content.species.filter(({ id }) => kept(id)).map(asBefore) };
}

function isModded({ seed, difficulty }: Save['start'], content: Content): boolean {
  if (editionOf(content) !== 1) return false;
  return fingerprint(withoutLifeforms(content)) !== fingerprint(contentOf({ seed }, difficulty));
}

/** As much as the tables and the first state tell. */
export function deducedFlags(start: Save['start'], content: Content): Partial<StartingFlags> {
  const { mode, ecology, terrain, hero, organisms, drawn } = start;
  const { board } = MODES[mode];
  const [width, height] = [terrain[0]!.length, terrain.length];
  return {
    ...(board && !drawn && (width !== board.width || height !== board.height) && { width, height }),
    ...(board && ecology !== board.ecology && { ecology }),
    ...(!board && { enemy: organisms[0]?.species, level: hero?.sheet?.level }),
    ...(isModded(start, content) && { mod: SOME_FILE }),
    ...(board && drawn && { map: SOME_FILE }),
    ...(ofKind(content, 'lifeform').length > 0 && { lifeform: SOME_FILE }),
  };
}
