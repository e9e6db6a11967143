import { z } from 'zod';
import { TACTICS_EDITION } from '../../content/tactics/edition';
import type { ContentFault } from '../../rules/tables/content-faults';
import { lifeformsIn } from '../../rules/tactics/model/actors';
import { content, type Content } from '../../rules/tactics/model/tables';
import { CONTENT_CHECKS } from '../tactics/content-faults';
import { idleRows } from '../tactics/idle-rows';
import { formatOf, type Moddable } from './schema';

const { stone: move, shout: action, heroes, relics, species } = content.shape;
const trigger = relics.element.shape.effects.unwrap().element;
const SHARED = {
  move,
  action,
  trigger,
  deed: trigger.shape.do,
  traits: heroes.element.shape.traits,
};

// A mod is data; scripts come in by --lifeform.
const MODDABLE = content
  .omit({ edition: true })
  .extend({ species: z.array(species.element.omit({ source: true })) });

function* scriptedRows(tables: Content): Generator<ContentFault> {
  for (const { id } of lifeformsIn(tables))
    yield { path: ['species', id], problem: 'is a lifeform', cure: 'release it with --lifeform' };
}

export const TACTICS_MODS: Moddable<Content> = {
  ...formatOf(MODDABLE, SHARED, [TACTICS_EDITION]),
  shape: content,
  checks: [scriptedRows, ...CONTENT_CHECKS],
  idleRows,
};
