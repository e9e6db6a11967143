import { TACTICS_EDITION } from '../../content/tactics/edition';
import { content, type Content } from '../../rules/tactics/model/tables';
import { CONTENT_CHECKS } from '../tactics/content-faults';
import { idleRows } from '../tactics/idle-rows';
import { formatOf, type Moddable } from './schema';

const { stone: move, shout: action, heroes, relics } = content.shape;
const trigger = relics.element.shape.effects.unwrap().element;
const SHARED = {
  move,
  action,
  trigger,
  deed: trigger.shape.do,
  traits: heroes.element.shape.traits,
};

export const TACTICS_MODS: Moddable<Content> = {
  ...formatOf(content.omit({ edition: true }), SHARED, [TACTICS_EDITION]),
  shape: content,
  checks: CONTENT_CHECKS,
  idleRows,
};
