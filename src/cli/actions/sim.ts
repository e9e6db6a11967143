import { BadInput } from '../../core/bad-input';
import { advance, type Game } from '../../game/game';
import { newGame } from '../../game/new-game';
import { censusOf, reportOf, summaryOf } from '../../game/report';
import { restore } from '../../game/snapshot';
import { wildlife } from '../../rules/registry';
import { findFolders } from '../../storage/folders';
import { readSave } from '../../storage/save-file';
import type { SimFlags } from '../commands/sim';
import { seedsIn } from '../flag-values';
import { csvTable } from '../output/csv';
import { boardText, censusText, outcomeText, summaryText } from '../output/for-people';
import { inkFor } from '../output/ink';
import type { Shell } from '../shell';
import { checkWorldFlags, gameOptions, refuseTogether, saveToLoad } from '../world-flags';

function* gamesOf(flags: SimFlags, folder: string): Generator<Game> {
  const file = saveToLoad(flags, folder);
  if (file !== undefined) {
    const { state, content } = readSave(file);
    if (state.mode === 'duel') throw new BadInput('A duel has no ecosystem; load another save.');
    return yield restore({ ...state, hero: null, duel: null, memory: null }, content);
  }
  const options = gameOptions({ mode: 'classic', ...flags });
  for (const seed of flags.seeds ? seedsIn(flags.seeds) : [options.seed]) {
    yield newGame({ ...options, seed, hero: null });
  }
}

function wildCensus({ world }: Game): Record<string, number | undefined> {
  const census = censusOf(world);
  return Object.fromEntries(wildlife(world.content).map(({ id }) => [id, census[id]]));
}

export function simAction(flags: SimFlags, { io }: Shell): void {
  checkWorldFlags(flags);
  refuseTogether(flags, 'csv', ['json']);
  if (flags.hero !== undefined) throw new BadInput('A sim has no hero, so leave out --hero.');
  const csv = csvTable();
  const ink = inkFor(io);
  for (const game of gamesOf(flags, findFolders(io.env, flags.saveDir).saves)) {
    const row = (): object => ({ round: game.world.round, ...wildCensus(game) });
    for (let left = flags.rounds; left > 0; left--) {
      if (flags.csv && !flags.seeds) io.out(csv({ ...row() }));
      advance(game);
    }
    if (flags.csv) {
      io.out(csv({ ...(flags.seeds && { seed: game.seed }), ...row() }));
    } else if (flags.json) {
      io.out(`${JSON.stringify({ ...(flags.seeds ? summaryOf : reportOf)(game), refused: [] })}\n`);
    } else {
      const summary = summaryOf(game);
      const line = `${outcomeText(summary)}: ${censusText(summary)}\n`;
      io.out(flags.seeds ? line : boardText(game, ink) + summaryText(summary, ink));
    }
  }
}
