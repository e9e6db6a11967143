// What the screen would show of a game, as sentences that read well aloud.
import type { Cell } from '../../../core/grid';
import { listed } from '../../../core/words';
import { inFight } from '../../../game/tactics/fights';
import { aboutRound } from '../../../game/tactics/wording/help';
import { introductions } from '../../../game/tactics/wording/introductions';
import { describeMarks } from '../../../play/records/morgue';
import { describeDeeds } from '../../../play/tactics/obituary';
import type { TacticsSession } from '../../../play/tactics/session';
import { isMonster } from '../../../rules/tactics/model/actors';
import { describeActor, describeArrivals, describeBlows, othersIn } from './creatures';
import { describeGauges, offer } from './hero';
import { describeBearings, describeFinds, describeNearby, isNearby } from './scenery';
import { describeSteps } from './steps';
import { describeChoices } from './year';

/** The screen introduces these beside a mark on its map, which a listener does not have. */
const SPOKEN_NAMES: Record<string, string> = {
  'rule:Marked': 'Marked cells',
  'rule:Quick': 'A quick blow',
  'rule:Later': 'Cells marked for later',
  'rule:Watched': "A cell in a guard's sight",
  'rule:Open': 'An open monster',
};

/** The rest is introduced when it first matters. */
const OPENING_LINES = 2;

export class Narrator {
  private told: number;
  private readonly introduced = new Set<string>();
  private readonly spotted = new Set<Cell>();
  /** What was true at the last prompt, and is not said again while it stays so. */
  private standing = new Set<string>();

  /** `repeats` is for a reader who may not remember the last round. */
  constructor(
    private readonly session: TacticsSession,
    private readonly repeats: boolean = false,
  ) {
    this.told = session.log.length;
  }

  opening(): string[] {
    const { view, commands } = this.session;
    return view.mode === 'saga' && view.known.year && commands.length === 0
      ? [...aboutRound(view.known).slice(0, OPENING_LINES), 'Type rules for the rest.']
      : [];
  }

  /** The lines of the log that are new. */
  news(): string[] {
    const lines = this.session.log.slice(this.told);
    this.told += lines.length;
    return lines.map(({ text }) => text);
  }

  /** What is said before each prompt. The steps come last, next to the choice. They and the introductions are `hints`. */
  situation(hints: boolean = true): string[] {
    const { view } = this.session;
    const { known } = view;
    if (view.status !== 'playing')
      return [
        ...this.session.story.map(({ text }) => text),
        `${describeDeeds(view).replaceAll(' ·', ',')}.`,
        ...describeMarks(this.session),
      ];
    const wary = inFight(known) || known.actors.some(isMonster) || known.fires.size > 0;
    const [heard, saying] = [this.standing, new Set<string>()];
    const isFresh = (line: string): boolean => (saying.add(line), this.repeats || !heard.has(line));
    this.standing = saying;
    const others = othersIn(known).map((actor) => ({ actor, line: describeActor(known, actor) }));
    const stale = others.filter(({ line }) => !isFresh(line));
    const unchanged = stale.map(({ actor }) => actor.species.name);
    return [
      ...(view.known.year ? describeChoices(known).filter(isFresh) : []),
      ...(hints ? this.introductions() : []),
      describeGauges(known),
      ...describeBlows(known),
      ...others.flatMap((other) => (stale.includes(other) ? [] : other.line)),
      ...(stale.length > 0 ? [`As before: ${listed(unchanged)}.`] : []),
      ...describeArrivals(known),
      ...(wary ? describeNearby(view) : describeBearings(known)).filter(isFresh),
      ...this.finds().filter(isFresh),
      ...(known.offers.length > 0 && isFresh(offer(view).join()) ? offer(view) : []),
      ...(hints ? describeSteps(view, wary) : []),
    ];
  }

  /** Each is told when it is first seen, and again while it is near. */
  private finds(): string[] {
    const { known } = this.session.view;
    const finds = known.finds.filter(
      (find) => isNearby(known, find) || !this.spotted.has(find.cell),
    );
    for (const { cell } of finds) this.spotted.add(cell);
    return describeFinds(known, finds);
  }

  private introductions(): string[] {
    const strange = introductions(this.session.view).filter(({ id }) => !this.introduced.has(id));
    for (const { id } of strange) this.introduced.add(id);
    return strange.map(({ id, name, text }) => `New. ${SPOKEN_NAMES[id] ?? name}: ${text}`);
  }
}
