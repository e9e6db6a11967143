// What each animal needs and where each plant seeds, for docs/ecology.md.
import { ANIMALS, PLANTS } from '../src/content/wildlife';
import { HABITATS } from '../src/rules/ecology/kinds';
import type { Row } from './vocabulary-tables';

const WILD = HABITATS.filter((habitat) => habitat !== 'yard');

export const ECOLOGY_TABLES: Record<string, Row[]> = {
  needs: [
    [
      'Animal',
      'Energy',
      'A meal',
      'Hungry under',
      'Sees food',
      'Breeds at',
      'Then rests',
      'Crowded at',
      'Mean life',
      'Habitat',
    ],
    ...ANIMALS.map(({ name, needs }) => [
      name,
      needs.energy,
      needs.meal,
      needs.hungryBelow > needs.energy ? 'always' : needs.hungryBelow,
      needs.sight,
      needs.breedsAt,
      needs.rests,
      `${needs.crowd.count} within ${needs.crowd.within}`,
      needs.lifespan,
      needs.haunts ?? 'any',
    ]),
  ],
  crowds: [
    ['Plant', 'Within', ...WILD],
    ...PLANTS.map(({ name, crowd, crowdIn }) => [
      name,
      crowd.within,
      ...WILD.map((habitat) => crowdIn[habitat] ?? crowd.count),
    ]),
  ],
};
