import { capitalised } from '../../core/words';
import { ofKind } from '../../rules/tables/registry';
import type { Content } from '../../rules/tables/tables';
import { TERRAIN, type Terrain } from '../../rules/world/terrain';
import { foliageOf, lookOf, WALL } from '../art/scenery';
import type { Display } from '../drawing/canvas';
import { pick } from '../drawing/colour';
import { cropTile, FIND_TILES, speciesTile, STANCES, type Tile } from './marks';
import { tileOfLook } from './terrain';
import { TINTS } from './tints';

type LegendEntry = [tile: Tile, name: string, about: string];

/** Everything that the map can show, as this terminal shows it. */
export function legendOf(content: Content, display: Display): LegendEntry[] {
  const { depth, ascii } = display;
  const stances = Object.entries(STANCES).map(([name, { mark, paper, means }]): LegendEntry => [
    { glyph: `g${mark}`, fg: 231, bg: pick(paper, depth), bold: true },
    capitalised(name),
    means,
  ]);
  const terrain = (Object.keys(TERRAIN) as Terrain[])
    .filter((id) => id !== 'ground' && (id !== 'ice' || content.seasons))
    .map((id): LegendEntry => {
      const tile = tileOfLook(lookOf(id), display);
      const fg = tile.fg ?? pick(foliageOf(undefined).leaves[0]!, depth);
      return [{ ...tile, fg }, lookOf(id).name, TERRAIN[id].passable ? '' : 'Blocks the way.'];
    });
  const { ink, paper, mark } = TINTS.aura;
  return [
    ...stances,
    [
      { glyph: ` ${mark}`, fg: pick(ink, depth), bg: pick(paper, depth) },
      'Scalding',
      'It hurts to stand there.',
    ],
    ...terrain,
    [tileOfLook(WALL.face, display), WALL.face.name, 'Blocks the way, as rock does.'],
    [
      cropTile({ kind: 'chivalry', stage: 'grown' }, ascii),
      'Chivalry crop',
      'Step on it for MP. It grows as one stalk: . v ψ',
    ],
    [
      cropTile({ kind: 'health', stage: 'grown' }, ascii),
      'Health crop',
      'Step on it for HP; one in your pack can mend the cottage. It grows as a bush: .. vv ψψ',
    ],
    [FIND_TILES.key, 'Key', 'Dropped by a monster that died outside a duel.'],
    [FIND_TILES.seeds, 'Seeds', 'They turn up between waves, mostly under old trees.'],
    [FIND_TILES.health, 'Supplies', 'They heal you.'],
    ...content.discoveries.map(({ name, about }): LegendEntry => [FIND_TILES.cache, name, about]),
    ...ofKind(content, 'animal', 'plant', 'monster', 'insurer', 'tree').map(
      (species): LegendEntry => [speciesTile(species), species.name, species.about],
    ),
  ];
}
