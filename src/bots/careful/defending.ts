import { least } from '../../core/arithmetic';
import { stepTo } from '../../game/advisor/paths';
import type { Sighting } from '../../game/view/map-view';
import type { ChampionView, HomesteadView, View } from '../../game/view/view';
import type { Command } from '../../rules/round/commands';
import { firstLegal } from '../bot';
import { approach } from './wariness';

/** It lets them come to the cottage, where its trees stand, and goes no further out than this. */
const SALLY = 3;

const isAssessor = ({ species }: Sighting): boolean =>
  species.kind === 'insurer' && species.calls === 'cottage';

/** Sees off the insurers who are close. Null while none is. */
export function defend(
  view: View,
  champion: ChampionView,
  homestead: HomesteadView,
): Command | null {
  const { map, content } = view;
  const { grid } = map;
  const here = view.hero!.cell;
  const { shout } = content.homestead;
  const callers = map
    .sightings(here, content.valley.sight, ({ kind }) => kind === 'insurer')
    .filter(({ aim }) => aim === 'calling');
  const within = (range: number): Sighting[] =>
    callers.filter(({ cell }) => grid.range(here, cell) <= range);
  const awake = within(shout.reach).filter(({ dazed }) => !dazed);
  const urgency = (caller: Sighting): number =>
    caller.vitals!.hp + (isAssessor(caller) ? 10 * grid.steps(caller.cell, homestead.cottage) : 60);
  // One who has been at the guarana would win the scuffle.
  const weaker = callers.filter(({ power }) => power <= view.hero!.power);
  const beside = least(
    weaker.filter(({ cell }) => grid.steps(here, cell) === 1),
    urgency,
  );
  const target = least(
    weaker.filter(({ cell }) => grid.range(cell, homestead.cottage) <= SALLY),
    urgency,
  );
  const ripe = least(
    map.crops().filter(({ kind, ripeIn }) => kind === 'chivalry' && ripeIn === 0),
    ({ cell }) => grid.steps(here, cell),
  );
  const hoarse = champion.mp < shout.mp && within(shout.reach + 1).length > 1;
  return firstLegal(
    view,
    (awake.length >= 2 || awake.some((one) => !weaker.includes(one))) && { type: 'shout' },
    hoarse && { type: 'use', item: 'chivalry' },
    within(1).length >= 2 && { type: 'burn' },
    hoarse && !!ripe && grid.steps(here, ripe.cell) <= 2 && approach(view, ripe),
    !!beside && stepTo(view, beside.cell),
    !!target && approach(view, { cell: target.cell }),
  );
}
