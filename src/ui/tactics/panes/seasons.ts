// The colours of the ground, in the light of the season.
import type { Cell } from '../../../core/grid';
import { groundAt } from '../../../rules/tactics/model/board';
import { UNKNOWN } from '../../../rules/tactics/model/rows';
import type { Season } from '../../../rules/tactics/model/seasons';
import type { State } from '../../../rules/tactics/model/state';
import { locationAt } from '../../../rules/tactics/model/year';
import { mix, pick, rgb, type Colour, type Depth } from '../../drawing/colour';

interface Light {
  colour: Colour;
  /** How much of it falls on flat ground, and on what is drawn there. */
  onPaper: number;
  onInk: number;
  /** In a palette, the colours that change. */
  swaps: Record<Colour, Colour>;
}

const LIGHTS: Record<Season, Light> = {
  spring: { colour: rgb(0), onPaper: 0, onInk: 0, swaps: {} },
  summer: { colour: rgb(0xd8c040), onPaper: 0.07, onInk: 0.2, swaps: { 28: 70, 65: 106 } },
  autumn: {
    colour: rgb(0xd8601a),
    onPaper: 0.13,
    onInk: 0.55,
    swaps: { 22: 94, 28: 166, 65: 172, 2: 3 },
  },
  winter: {
    colour: rgb(0xb8d4f5),
    onPaper: 0.42,
    onInk: 0.8,
    swaps: { 22: 60, 238: 60, 236: 60, 28: 152, 65: 195, 2: 6, 8: 15 },
  },
};
/** A wall or a wood takes this share of it, and so does a dark place. */
const SHADE = 0.25;

/** What can be used keeps its colours all year. */
export function groundColours(
  state: State,
  cell: Cell,
  depth: Depth,
): [ink: Colour, paper: Colour] {
  const { look, about, height } = groundAt(state, cell);
  const [ink, paper] = [pick(look.ink, depth), pick(look.paper, depth)];
  const { colour, onPaper, onInk, swaps } = LIGHTS[state.year?.season ?? 'spring'];
  if (about || state.ground[cell] === UNKNOWN) return [ink, paper];
  if (depth !== 'full') return [swaps[ink] ?? ink, swaps[paper] ?? paper];
  const share = locationAt(state, cell)?.dark ? SHADE : 1;
  return [
    mix(ink, colour, onInk * share),
    mix(paper, colour, onPaper * share * (height === 'flat' ? 1 : SHADE)),
  ];
}
