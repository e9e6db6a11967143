// What a player can ask without taking a turn.
import { capitalised, nearestWord, quoted } from '../../../core/words';
import { formatCommand } from '../../../game/tactics/command-text';
import { costOf, type View } from '../../../game/tactics/view';
import { WAY_WORDS } from '../../../game/tactics/wording/actors';
import { describeEvents } from '../../../game/tactics/wording/events';
import { rulesHelp } from '../../../game/tactics/wording/help';
import { describeCell } from '../../../game/tactics/wording/look';
import { aboutRow } from '../../../game/tactics/wording/names';
import { previewOf } from '../../../play/tactics/previews';
import { heroOf } from '../../../rules/tactics/model/actors';
import { typedCell } from '../../plain/typed-cell';
import { describeActor, describeBlows, describeCompany } from './creatures';
import { describeFooting, menu, offer, status } from './hero';
import { map } from './map';
import { addressOf, offsetOf } from './places';
import { describeFinds, describeLandmarks, describeScenery } from './scenery';
import { describeCost, describeSteps } from './steps';
import { inScriptWords } from './typed';

function lookAt({ known }: View, place: string): string[] {
  const cell = typedCell(known.grid, place);
  return [`${capitalised(addressOf(known, cell))}.`, ...describeCell(known, cell, WAY_WORDS)];
}

function look(view: View, place: string): string[] {
  const { known } = view;
  if (place) return lookAt(view, place);
  return [
    describeFooting(known),
    ...describeCompany(known, addressOf),
    ...describeScenery(view),
    ...describeFinds(known),
    ...describeSteps(view, true),
  ];
}

function places({ known }: View): string[] {
  const lines = [...describeLandmarks(known), ...describeFinds(known)];
  return lines.length > 0
    ? [...lines, 'Walk to one with goto:X:Y.']
    : ['You know of nowhere to go.'];
}

/** As the screen shows it while he aims: where everybody lands, their marks, and what the round costs him. */
function preview(view: View, line: string): string[] {
  const { known } = view;
  const { command, state, events, free } = previewOf(view, inScriptWords(view, line));
  const [from, to] = [heroOf(known).cell, heroOf(state).cell];
  const changed = state.actors.slice(1).filter((actor) => {
    const was = known.actors.find(({ id }) => id === actor.id);
    return !actor.intent && (was?.cell !== actor.cell || was.hp !== actor.hp);
  });
  const untried = 'item' in command && !known.tried.includes(command.item);
  const cost = describeCost(state, costOf(known, command)!, 'all');
  return [
    `Preview of ${formatCommand(command)}:`,
    ...describeEvents(events, state).map(({ text }) => text),
    ...(untried ? ['You do not know what that mushroom does, so this leaves it out.'] : []),
    ...(from === to ? [] : [`You go ${offsetOf(known, to)}. From there:`]),
    ...changed.map((actor) => describeActor(state, actor)),
    ...describeBlows(state),
    free ? `It takes no turn. If you then waited: ${cost}.` : `For you: ${cost}.`,
  ];
}

function about({ known: { content } }: View, name: string): string[] {
  const crops = content.home.crops.map((crop) => ({
    ...crop,
    about: `A crop. Eat it with use:${crop.id}, for ${crop.hp > 0 ? '{hp} HP' : '{mp} MP'}.`,
  }));
  const rows = [...crops, ...content.species, ...content.grounds, ...content.relics].filter(
    (row) => row.about,
  );
  const wanted = name.toLowerCase();
  const row = rows.find((each) => each.id === wanted || each.name.toLowerCase() === wanted);
  if (row) return [`${capitalised(row.name)}: ${aboutRow(row)}`];
  if (!name) return ['Name a creature, a ground or a relic, as in about goblin.'];
  const names = rows.map((each) => each.name.toLowerCase());
  return [`There is nothing called ${quoted(name)}; did you mean "${nearestWord(wanted, names)}"?`];
}

const QUESTIONS: Record<string, (view: View, argument: string) => string[]> = {
  look,
  preview,
  status,
  menu,
  offer,
  places,
  map,
  about,
  rules: ({ known }) => rulesHelp(known).flatMap(({ heading, lines }) => [`${heading}:`, ...lines]),
};

export const ASKING =
  'Asking takes no turn: preview COMMAND, menu (your actions), look (with coordinates), look X,Y, status, places, map, offer, about NAME and rules.';

/** Null if the word is not a question. Throws BadInput for one that is badly put. */
export function answerQuestion(view: View, word: string, argument: string): string[] | null {
  const [question = '', ...attached] = word.split(':');
  if (!Object.hasOwn(QUESTIONS, question)) return null;
  return QUESTIONS[question]!(view, `${attached.join(':')} ${argument}`.trim());
}
