import { heroGets } from '../effects/world-scene';
import type { CommandRule } from '../round/stages';
import { tell } from '../round/telling';
import { editionOf, row } from '../tables/registry';
import { champion, type World } from '../world/world';
import { putToFlight } from './insurers';
import type { Policy } from './tables';
import { announcedWave, callers, postponeWave, withdrawPolicies } from './waves';

/** The policies that come with a wave's letter, for as long as it is due or calling. */
export function policiesOffered(world: World): Policy[] {
  const { saga, content, homestead } = world;
  const calling = announcedWave(world) !== null || (homestead?.besieged && !homestead.condemned);
  if (!saga?.policies || !calling) return [];
  return saga.policies
    .slice(0, content.saga!.policiesOffered)
    .map((id) => row(content.policies!, id));
}

/** Signing sends the wave away. The small print holds for the rest of the game. */
export const sign: CommandRule<'sign'> = {
  takesNoTurn: () => true,
  refuse(world, { n }) {
    if (!world.content.policies) return { why: 'not-in-rules', rules: editionOf(world.content) };
    const { length } = policiesOffered(world);
    if (length === 0) return { why: 'no-policy' };
    return n >= 1 && n <= length ? null : { why: 'no-such-choice', choices: length };
  },
  perform(world, { n }) {
    const policy = policiesOffered(world)[n - 1]!;
    const { sheet } = champion(world);
    const homestead = world.homestead!;
    sheet.policies = [...(sheet.policies ?? []), policy.id];
    if (homestead.besieged) callers(world).forEach(putToFlight);
    else postponeWave(world, homestead);
    homestead.besieged = false;
    homestead.wavesLost++;
    withdrawPolicies(world);
    tell(world, { type: 'signed', policy: policy.id });
    if (policy.do) heroGets(world, { ...policy, do: policy.do });
  },
};
