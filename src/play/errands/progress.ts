import type { Cell } from '../../core/grid';
import type { View } from '../../game/view/view';
import type { Lane } from './giving-way';
import { Headway } from './headway';

/** All that an errand remembers from one step to the next. */
export class Progress {
  readonly headway = new Headway();
  /** The dead end that he is letting a creature out of. */
  lane?: Lane;
  /** The rounds after which a journey to a site has outrun the plan's figure. */
  allowance?: number;
  /** It began in the middle of its site, with no guard in sight. */
  searching = false;
  /** It began within sight of its site's guards, or came looking for them. */
  pressing = false;
  /** The crops that stood when tending began, and still do. */
  harvest?: Set<Cell>;

  /** `first` is the view in which the errand began. */
  constructor(readonly first: View) {}
}
