// What the year asks of him now, with the words that answer it.
import { capitalised, counted, listed } from '../../../core/words';
import { isDoneHere } from '../../../game/tactics/routes';
import {
  aboutSiege,
  describeStakes,
  describeTask,
  lordOf,
} from '../../../game/tactics/wording/year';
import { relicOf } from '../../../rules/tactics/model/rows';
import type { State } from '../../../rules/tactics/model/state';
import { hasAllKeys, inSiege } from '../../../rules/tactics/model/year';
import { barePlots } from '../../../rules/tactics/year/crops';
import { policiesOnOffer } from '../../../rules/tactics/year/siege';

const LAIR = 'go:lair seeks the Dragon, for a higher score.';

function atHome(known: State): string[] {
  const { home, locations } = known.content;
  const { season } = known.year!;
  const crops = home.crops.map(
    ({ id, hp, mp }) => `sow:${id} for ${hp > 0 ? `${hp} HP` : `${mp} MP`}`,
  );
  const bare = season === 'winter' ? 0 : barePlots(known).length;
  return [
    `${capitalised(season)}, at home. ${describeTask(known)}`,
    ...(bare > 0
      ? [
          `${counted(bare, 'plot')} to sow for next season: ${listed(crops, 'or')}. Those that you leave get each in turn.`,
        ]
      : []),
    ...locations.map(
      (location) =>
        `go:${location.id}, ${location.name}, ${lordOf(known, location)?.name ?? 'key won'}: ${location.about}`,
    ),
    ...(hasAllKeys(known) ? [LAIR] : []),
  ];
}

function besieged(known: State): string[] {
  const policies = policiesOnOffer(known).map((id, index) => {
    const { name, about } = relicOf(known.content, id);
    return `sign:${index + 1}, ${name}, for half of the crops, and they go: ${about}`;
  });
  const stakes = describeStakes(known, { type: 'wait' }) ?? 'nothing';
  return [
    ...aboutSiege(known),
    ...policies,
    `If you wait out round ${known.round}, you lose ${stakes}.`,
  ];
}

export function describeChoices(known: State): string[] {
  if (known.year?.stage === 'home') return atHome(known);
  if (inSiege(known)) return besieged(known);
  if (!isDoneHere(known) || known.year?.season === 'winter') return [];
  return [`The key here is yours. home ends the season.${hasAllKeys(known) ? ` ${LAIR}` : ''}`];
}
