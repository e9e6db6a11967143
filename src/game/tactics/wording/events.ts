// A round's events as sentences: one for each blow, with all that it led to.
import { capitalised, listed } from '../../../core/words';
import { HERO_ID, heroOf, isMonsterKind, isObjectKind } from '../../../rules/tactics/model/actors';
import type { EventOf, GameEvent, Status, Subject } from '../../../rules/tactics/model/events';
import { MORTIFICATION } from '../../../rules/tactics/landing';
import { relicOf, rowOf } from '../../../rules/tactics/model/rows';
import { HOME, type State } from '../../../rules/tactics/model/state';
import { regionAt } from '../../../rules/tactics/model/year';
import type { Line, Tone } from '../../wording/line';
import { headline } from './headlines';
import { an, plural, the } from './names';
import { tagged, type Twins } from './twins';

/** A blow that comes no nearer than this is no part of his fight. */
const FAR = 4;

const STATUSES: Record<Status, string> = {
  held: 'held for a round',
  stunned: 'stunned',
  asleep: 'asleep',
  raging: 'raging',
  open: 'left open',
  spun: 'turned about',
  unmoved: 'not moved',
  hanging: 'left hanging from the cliff',
  unimpressed: 'not impressed',
  unhurt: 'not hurt',
};

/** What several may do at once, and is told once for them all. */
const CHORUS: Partial<Record<GameEvent['type'], [Tone, one: string, many: string]>> = {
  heard: ['speech', 'hears something, and comes to look', 'hear something, and come to look'],
  'gave-up': ['good', 'has lost you, and turns back', 'have lost you, and turn back'],
  fled: ['good', 'is left alone, and flees for good', 'throw down their arms, and flee'],
  fizzled: ['plain', 'fizzles out', 'fizzle out'],
};

class Narrator {
  readonly lines: Line[] = [];
  private text = '';
  private tone: Tone = 'plain';
  /** Whom the sentence has last spoken of alone. */
  private topic: number | null = null;
  /** The relic behind the next clause. */
  private credit = '';
  private follower: number | null = null;
  private readonly told = new Set<GameEvent>();
  private readonly afterwards: Line[] = [];

  constructor(
    private readonly events: readonly GameEvent[],
    private readonly known: State,
    private readonly twins: Twins,
  ) {
    events.forEach((event, index) => this.told.has(event) || this.hear(event, index));
    this.close();
  }

  private name({ who, species }: Subject): string {
    const { content } = this.known;
    return this.twins.has(who)
      ? `the ${tagged(this.twins, who, rowOf(content.species, species).name)}`
      : the(content, species);
  }

  private close(): void {
    if (this.text) this.lines.push({ tone: this.tone, text: `${capitalised(this.text)}.` });
    this.lines.push(...this.afterwards.splice(0));
    [this.text, this.credit, this.tone, this.topic] = ['', '', 'plain', null];
  }

  private clause(text: string): void {
    this.text += `${this.text ? '; ' : ''}${this.credit}${text}`;
    this.credit = '';
  }

  /** "it dies", "you die". */
  private about(subject: Subject, does: string, youDo: string): void {
    const hero = subject.who === HERO_ID;
    const name = !hero && this.topic === subject.who ? 'it' : this.name(subject);
    this.clause(`${name} ${hero ? youDo : does}`);
    this.topic = subject.who;
  }

  /** The events from one up to the next of a type. */
  private chainFrom(index: number, until: GameEvent['type']): GameEvent[] {
    const rest = this.events.slice(index + 1);
    const end = rest.findIndex(({ type }) => type === until);
    return end < 0 ? rest : rest.slice(0, end);
  }

  private blow(event: EventOf<'blow'>, index: number): void {
    const chain = this.chainFrom(index, 'blow');
    const victims = event.victims.map((victim) => {
      const wound = chain.find(
        (next): next is EventOf<'harmed'> =>
          next.type === 'harmed' && next.who === victim.who && next.cause.name === event.name,
      );
      if (!wound) return this.name(victim);
      this.told.add(wound);
      return `${this.name(victim)} (${wound.amount})`;
    });
    const follows = this.follower === event.who ? 'follows and ' : '';
    this.close();
    this.follower = null;
    const { content, grid } = this.known;
    const here = heroOf(this.known).cell;
    if (
      event.who !== HERO_ID &&
      regionAt(this.known, here)?.id !== HOME &&
      [event.cell, ...event.cells].every((cell) => grid.range(cell, here) > FAR)
    )
      this.credit = 'further off, ';
    if (content.mushrooms.kinds.some(({ id }) => id === event.move))
      this.clause(
        `the mushroom ${victims.length > 0 ? `${event.verb} ${listed(victims)}` : 'bursts'}`,
      );
    else if (victims.length > 0)
      this.clause(`${this.name(event)} ${follows}${event.verb} ${listed(victims)}`);
    else if (event.who === HERO_ID) this.clause(`you ${event.verb.replace(/ at$/, '')}`);
    else if (rowOf(content.species, event.species).role !== 'tree')
      this.clause(`${this.name(event)}'s ${event.name} hits nobody`);
    this.topic =
      victims.length === 1 ? event.victims[0]!.who : victims.length === 0 ? event.who : null;
    if (event.who !== HERO_ID && event.victims.some(({ who }) => who === HERO_ID))
      this.tone = 'bad';
  }

  /** It runs on from the blow that sent him, if that hit him alone. */
  private goesInto(mover: Subject, what: string, falls: boolean = false): void {
    if (this.topic === mover.who && !this.text.includes(';') && !this.text.endsWith('nobody'))
      this.text += ` into ${what}`;
    else if (falls) this.about(mover, `falls into ${what}`, `fall into ${what}`);
    else this.about(mover, `crashes into ${what}`, `crash into ${what}`);
  }

  private collided(event: EventOf<'collided'>, index: number): void {
    const chain = this.chainFrom(index, 'collided');
    const wounds = [event, event.into].flatMap(
      ({ who }) =>
        chain.find(
          (next): next is EventOf<'harmed'> =>
            next.type === 'harmed' && next.who === who && next.cause.how === 'collision',
        ) ?? [],
    );
    if (wounds.length === 0) return;
    for (const wound of wounds) this.told.add(wound);
    if (wounds.some(({ who }) => who === HERO_ID)) this.tone = 'bad';
    this.goesInto(event, `${this.name(event.into)} (${this.tollOf(wounds)})`);
    // "It" could now mean either.
    this.topic = null;
  }

  /** "8 each", or "goblin 16, you 8". Beside a creature's, the harm to a tree or a thing is not told. */
  private tollOf(wounds: EventOf<'harmed'>[]): string {
    const living = wounds.filter(
      ({ species }) => !isObjectKind(rowOf(this.known.content.species, species)),
    );
    const told = living.length > 0 ? living : wounds;
    if (told.every(({ amount }) => amount === told[0]!.amount))
      return `${told[0]!.amount}${told.length > 1 ? ' each' : ''}`;
    return told.map((each) => `${this.name(each).replace(/^the /, '')} ${each.amount}`).join(', ');
  }

  private harmed(event: EventOf<'harmed'>): void {
    const { cause, amount } = event;
    if (cause.how === 'fire') {
      if (!this.text.startsWith('fire')) this.close();
      this.text += this.text
        ? `, ${this.name(event)} (${amount})`
        : `fire burns ${this.name(event)} (${amount})`;
      this.topic = null;
    } else if (cause.how === 'ground') {
      const { grounds, species } = this.known.content;
      const falls = grounds.some(({ name, height }) => name === cause.name && height === 'sunken');
      if (rowOf(species, event.species).picture)
        this.about(event, `lands on the ${cause.name}, and takes ${amount}`, '');
      else this.goesInto(event, `the ${cause.name} (${amount})`, falls);
    } else if (
      cause.name === MORTIFICATION ||
      cause.name === rowOf(this.known.content.species, event.species).name
    )
      this.about(event, `is mortified (${amount})`, '');
    else {
      const from = this.credit.includes(cause.name) ? '' : ` from the ${cause.name.toLowerCase()}`;
      this.about(event, `takes ${amount}${from}`, `take ${amount}${from}`);
    }
    if (event.who === HERO_ID) this.tone = 'bad';
  }

  private died(event: EventOf<'died'>): void {
    const species = rowOf(this.known.content.species, event.species);
    const fate =
      species.role === 'thing'
        ? (species.effects ?? species.falls)
          ? 'topples'
          : 'is lost'
        : species.role === 'tree'
          ? 'falls'
          : species.role === 'insurer'
            ? 'flees'
            : 'dies';
    this.about(event, `${fate}${event.bounty > 0 ? ` (+${event.bounty} MP)` : ''}`, 'die');
    if (isMonsterKind(species) && this.tone !== 'bad') this.tone = 'good';
  }

  private chorus(event: GameEvent, [tone, one, many]: [Tone, string, string]): void {
    const all = this.events.filter(({ type }) => type === event.type);
    for (const each of all) this.told.add(each);
    const text = all.length === 1 ? `${this.name(event)} ${one}` : `${all.length} of them ${many}`;
    this.afterwards.push({ tone, text: `${capitalised(text)}.` });
  }

  private appeared(event: EventOf<'appeared'>): void {
    const { name, role } = rowOf(this.known.content.species, event.species);
    if (event.how === 'summoned')
      return this.clause(
        `${an(name)} ${role === 'tree' ? 'springs up' : role === 'thing' ? 'lands' : 'appears'}`,
      );
    const party = this.events.filter(
      (other) => other.type === 'appeared' && other.how === event.how,
    );
    for (const each of party) this.told.add(each);
    const kinds = party.map(({ species }) => rowOf(this.known.content.species, species).name);
    const names = listed(
      [...new Set(kinds)].map((kind) => {
        const count = kinds.filter((other) => other === kind).length;
        return count > 1 ? `${count} ${plural(kind)}` : an(kind);
      }),
    );
    this.afterwards.push({
      tone: 'bad',
      text:
        event.how === 'rose'
          ? 'The bones rise again.'
          : `Here ${party.length > 1 ? 'come' : 'comes'} ${names}.`,
    });
  }

  private hear(event: GameEvent, index: number): void {
    const [news, chorus] = [headline(event, this.known), CHORUS[event.type]];
    if (news) return void this.afterwards.push({ tone: news[0], text: news[1] });
    if (chorus) return this.chorus(event, chorus);
    switch (event.type) {
      case 'blow':
        return this.blow(event, index);
      case 'collided':
        return this.collided(event, index);
      case 'harmed':
        return this.harmed(event);
      case 'died':
        return this.died(event);
      case 'appeared':
        return this.appeared(event);
      case 'moved':
        if (event.gait === 'follow') this.follower = event.who;
        return;
      case 'healed':
        return this.about(event, `heals ${event.amount}`, `heal ${event.amount}`);
      case 'status':
        return this.about(event, `is ${STATUSES[event.status]}`, `are ${STATUSES[event.status]}`);
      case 'defended':
        return this.clause('you raise your guard');
      case 'drank':
        return this.clause('you drink');
      case 'restored':
        return event.mp > 0 ? this.clause(`+${event.mp} MP`) : undefined;
      case 'bones-scattered':
        return this.about(event, 'scatters the bones', 'scatter the bones');
      case 'relic-worked':
        this.credit = `[${relicOf(this.known.content, event.relic).name}] `;
        return;
      case 'ate':
        return this.clause(
          `you eat a ${rowOf(this.known.content.home.crops, event.crop).name} crop`,
        );
      case 'sapped':
        return this.clause(`you lose ${event.mp} MP`);
      case 'gained':
        return this.clause(
          `+${event.amount} ${event.stock === 'armour' ? 'armour' : event.amount === 1 ? event.stock.slice(0, -1) : event.stock}`,
        );
      case 'no-turn':
        return this.clause('you act again');
      case 'ground-changed':
        if (event.to === 'pit') this.clause('a pit opens');
        else if (rowOf(this.known.content.grounds, event.from).opensTo)
          this.clause(`the ${event.from} swings open`);
        return;
      default:
    }
  }
}

/** `twins` is for a preview. In the log, "left" would soon be untrue. */
export function describeEvents(
  events: readonly GameEvent[],
  known: State,
  twins: Twins = new Map(),
): Line[] {
  return new Narrator(events, known, twins).lines;
}
