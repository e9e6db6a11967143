import { BadInput } from '../../core/bad-input';
import { quoted } from '../../core/words';
import { lineDeclaring, placeIn, type LifeformSource, type Mind } from '../../rules/lifeforms/mind';
import { ruleMind } from '../../rules/lifeforms/rule-mind';

/** A fresh mind, which has been asked nothing. Throws BadInput if the source will not load. */
export async function loadMind(source: LifeformSource): Promise<Mind> {
  if (source.kind === 'rules') return ruleMind(source);
  const { scriptMind } =
    require('../../sandbox/script-mind') as typeof import('../../sandbox/script-mind');
  return scriptMind(source);
}

/** In the order given, which is that of a game's tables. */
export async function loadEach(sources: readonly LifeformSource[]): Promise<Mind[]> {
  const minds: Mind[] = [];
  for (const source of sources) minds.push(await loadMind(source));
  return minds;
}

function duplicate({ source, classDescription }: Mind, earlier: Mind): BadInput {
  const script = source.kind === 'script';
  const place = placeIn(source, script ? lineDeclaring('classDescription', source.text) : null);
  const cure = script ? 'change one' : 'give one another name';
  return new BadInput(
    `${place}: the classDescription ${quoted(classDescription)} is taken by ` +
      `${earlier.source.name}; ${cure}, or enter the species once.`,
  );
}

/** As `loadMind`, but it also refuses a species that would be mistaken for one of the others. */
export async function loadMindBeside(
  others: readonly Mind[],
  source: LifeformSource,
): Promise<Mind> {
  const mind = await loadMind(source);
  const earlier = others.find((other) => other.classDescription === mind.classDescription);
  if (earlier) throw duplicate(mind, earlier);
  return mind;
}

/** Species that are to meet, in an order of their own, so that the order given cannot matter. */
export async function loadMinds(sources: readonly LifeformSource[]): Promise<Mind[]> {
  const minds: Mind[] = [];
  for (const source of sources) minds.push(await loadMindBeside(minds, source));
  return minds.sort((a, b) => (a.classDescription < b.classDescription ? -1 : 1));
}

/** A species' name, with its classDescription if another has the same name. */
export function labelAmong(minds: readonly Mind[], mind: Mind): string {
  const shared = minds.some((other) => other !== mind && other.speciesName === mind.speciesName);
  return shared ? `${mind.speciesName} (${mind.classDescription})` : mind.speciesName;
}
