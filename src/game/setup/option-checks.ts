// Options that are each sound, but make no game together.
import { SAGA_CONTENT } from '../../content/old-saga/saga';
import { BadInput } from '../../core/bad-input';
import { quoted } from '../../core/words';
import { MOST_EFFECTS } from '../../rules/effects/effect';
import { idsOf, ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import type { Mode } from '../modes/mode';
import type { GameOptions } from './options';

/** An option that would have no effect is a mistake, and is never passed over in silence. */
export function refuseIdleOptions(mode: Mode, options: GameOptions): void {
  const refuse = (names: (keyof GameOptions)[], because: string): void => {
    const name = names.find((key) => options[key] !== undefined && options[key] !== null);
    if (name) throw new BadInput(`${because}, so leave out the ${name}.`);
  };
  if (!mode.heroic) refuse(['hero', 'difficulty'], `In ${mode.name} mode you are a plain human`);
  if (!mode.ordeals) refuse(['ordeal'], `This is ${mode.name} mode, not a saga`);
  if (options.map) refuse(['width', 'height'], 'A drawn map sets its own size');
  if (mode.board) {
    refuse(['enemy', 'level', 'mutation'], `This is ${mode.name} mode, not duel mode`);
    if (!options.map)
      refuse(
        ['relics', 'talents'],
        'A hero earns his build, except in a practice duel or on a drawn map',
      );
  } else {
    refuse(['width', 'height', 'map', 'ecology'], 'A practice duel has no board');
    if (options.content && ofKind(options.content, 'lifeform').length > 0) {
      throw new BadInput('A practice duel has no board, so leave out the lifeform.');
    }
    if (options.hero === null) {
      throw new BadInput('A duel cannot run without a hero; choose another mode.');
    }
  }
}

/** Rows of the saga are easily asked of a mode that plays under rules 1 unless told. */
export function refuseLaterRows(
  { enemy, mutation, relics = [], talents = [] }: GameOptions,
  content: Content,
): void {
  const idsIn = (tables: Content): string[] =>
    [tables.species, tables.mutations, tables.relics, tables.talents].flatMap((table) =>
      idsOf(table),
    );
  const [known, later] = [idsIn(content), idsIn(SAGA_CONTENT)];
  const stranger = [enemy, mutation, ...relics, ...talents].find(
    (word) => word !== undefined && later.includes(word) && !known.includes(word),
  );
  if (stranger && content.edition !== SAGA_CONTENT.edition)
    throw new BadInput(`${quoted(stranger)} belongs to rules 2; add --rules 2.`);
}

/** Ordeals add effects to a mod's own, and a save with too many in its tables would not load. */
export function refuseOverfullRows(content: Content, ordeal: number): void {
  const overfull = [...content.heroes, ...ofKind(content, 'monster')].find(
    ({ effects = [] }) => effects.length > MOST_EFFECTS,
  );
  if (ordeal === 0 || !overfull) return;
  const { id, effects = [] } = overfull;
  throw new BadInput(
    `Under ordeal ${ordeal}, ${quoted(id)} has ${effects.length} effects; give it fewer, to make ${MOST_EFFECTS} at most, or choose a lower ordeal.`,
  );
}
