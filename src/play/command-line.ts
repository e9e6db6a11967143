import { shellWord } from '../core/words';
import { MODES } from '../game/modes';
import type { GameOptions } from '../game/new-game';
import type { Snapshot } from '../game/snapshot-schema';
import type { Content } from '../rules/tables';

/** The options that made a game, worked out from its first state. Defaults are left out. */
function optionsOf(start: Snapshot, content: Content): GameOptions {
  const { mode, seed, ecology, terrain, hero, organisms } = start;
  const { board } = MODES[mode];
  const [width, height] = [terrain[0]!.length, terrain.length];
  return {
    ...(mode !== 'campaign' && { mode }),
    ...(content.edition && { rules: content.edition }),
    seed,
    ...(hero?.sheet && { hero: hero.sheet.class }),
    ...(board &&
      !start.drawn &&
      (width !== board.width || height !== board.height) && { width, height }),
    ...(start.difficulty !== 'normal' && { difficulty: start.difficulty }),
    ...(board && ecology !== board.ecology && { ecology }),
    ...(!board && { enemy: organisms[0]?.species, level: hero?.sheet?.level }),
  };
}

/** The command line that plays the same game again. */
export function commandLineFor(start: Snapshot, content: Content): string {
  const flags = Object.entries(optionsOf(start, content)).map(
    ([name, value]) => `--${name} ${shellWord(String(value))}`,
  );
  const map = start.drawn && MODES[start.mode].board ? ['--map FILE'] : [];
  const lifeforms = start.released ? ['--lifeform FILE'] : [];
  return ['worldgame', ...flags, ...map, ...lifeforms].join(' ');
}
