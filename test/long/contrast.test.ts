import { tablesOf } from '../../src/content/editions';
import { Grid } from '../../src/core/grid';
import { newGame } from '../../src/game/setup/new-game';
import { viewOf } from '../../src/game/view/view';
import { TERRAIN } from '../../src/rules/world/terrain';
import { REGIONS } from '../../src/ui/art/scenery';
import { Canvas } from '../../src/ui/drawing/canvas';
import { channelsOf } from '../../src/ui/drawing/colour';
import { drawBoard } from '../../src/ui/panes/board';
import { TINTS } from '../../src/ui/panes/tints';
import { applyTheme } from '../../src/ui/themes/theme';

const RULES = tablesOf(2);
const THEMES = [
  ...['dark', 'light', 'colour-blind'].flatMap((colours) => [
    { colours, depth: 'full' },
    { colours, depth: '256' },
  ]),
  { colours: '16-colour', depth: 'basic' },
];
const GROUNDS = Object.keys(TERRAIN).filter((terrain) => TERRAIN[terrain].passable);
const THINGS = RULES.species.filter(
  ({ kind, poisonous }) => kind !== 'tree' && (kind !== 'plant' || poisonous),
);
const STANCES = [
  {},
  { danger: 'attacks' },
  { danger: 'if-touched' },
  { dazed: true },
  { aim: 'fleeing' },
];
const COVERS = ['nothing', 'ash', 'flames', 'memory', ...Object.keys(TINTS)];

/** WCAG 2's formula, worked out apart from the game's. */
function ratio(one, other) {
  const luminance = (colour) =>
    channelsOf(colour)
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
      .reduce((total, part, index) => total + part * [0.2126, 0.7152, 0.0722][index], 0);
  const [dark, bright] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (bright + 0.05) / (dark + 0.05);
}

const real = viewOf(newGame({ mode: 'saga', seed: '1' }));

/** Each column holds one species, and each row one ground, cover and stance, at every distance from the hero. */
function showcase(season, region) {
  const cases = GROUNDS.flatMap((terrain) => [
    ...COVERS.map((cover) => ({ terrain, cover, stance: {} })),
    ...STANCES.map((stance) => ({ terrain, cover: 'nothing', stance })),
  ]);
  const grid = new Grid(THINGS.length, cases.length);
  const caseAt = (cell) => cases[grid.y(cell)];
  const speciesAt = (cell) => THINGS[grid.x(cell)];
  const inSight = (cell) => caseAt(cell).cover !== 'memory' || speciesAt(cell).kind !== 'plant';
  const map = {
    grid,
    inSight,
    species: speciesAt,
    terrain: (cell) => caseAt(cell).terrain,
    sighting: (cell) => ({
      species: speciesAt(cell),
      cell,
      danger: 'none',
      ...caseAt(cell).stance,
    }),
    hasAura: (cell) => speciesAt(cell).aura === true,
    isAsh: (cell) => caseAt(cell).cover === 'ash',
    isAlight: (cell) => caseAt(cell).cover === 'flames',
    placeAt: () => region,
    places: () => (region ? [{ id: region, centre: 0, radius: 200 }] : []),
    ...Object.fromEntries(
      ['crops', 'finds', 'baits', 'fires', 'sightings'].map((list) => [list, () => []]),
    ),
  };
  const view = {
    ...real,
    map,
    hero: { ...real.hero, cell: grid.cell(0, 0) },
    homestead: { ...real.homestead, cottage: grid.cell(4, 1) },
    saga: { sites: () => [], calendar: { season } },
  };
  return { view, highlight: (cell) => TINTS[caseAt(cell).cover], caseAt, speciesAt };
}

test.each(THEMES)(
  'creatures and dangers stand out 4.5 to 1 from any ground: $colours, $depth',
  (theme) => {
    const faint = [];
    const ratios = new Map();
    for (const season of RULES.seasons) {
      for (const region of [null, ...REGIONS.keys()]) {
        const { view, highlight, caseAt, speciesAt } = showcase(season, region);
        const { grid } = view.map;
        const canvas = new Canvas(2 * grid.width, grid.height, { ...theme, ascii: false });
        drawBoard(canvas.whole(), view, { highlight });
        applyTheme(canvas, theme);
        for (let cell = 0; cell < grid.width * grid.height; cell++) {
          const [ink, paper] = [canvas.inks[2 * cell], canvas.papers[2 * cell]];
          const pair = ink * 2 ** 25 + paper;
          if (!ratios.has(pair)) ratios.set(pair, ratio(ink, paper));
          if (canvas.chars[2 * cell] !== speciesAt(cell).letter || ratios.get(pair) < 4.5)
            faint.push([season.id, region, speciesAt(cell).id, caseAt(cell), ratios.get(pair)]);
        }
      }
    }
    expect(faint.slice(0, 5)).toEqual([]);
    expect(ratios.size).toBeGreaterThan(10);
  },
);
