// The actions and rewards of `worldgame agent`, as tables for the docs.
import { tablesOf } from '../src/content/editions';
import { actionsOf } from '../src/play/agents/actions';
import { MEASURES } from '../src/play/agents/rewards';
import { MEASURES as TACTICS_MEASURES } from '../src/play/agents/tactics/rewards';
import type { Row } from './vocabulary-tables';

/** Neighbours in a list, under the word that they begin with. Single words share a row. */
function runsOf(edition: number): { kind: string; first: number; words: string[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  actionsOf(tablesOf(edition)).forEach(({ word }, index) => {
    const kind = /^(choose|sign):/.test(word) ? 'answer' : word.replace(/:.*|^[^:]*$/, '');
    if (runs.at(-1)?.kind === kind) runs.at(-1)!.words.push(word);
    else runs.push({ kind, first: index, words: [word] });
  });
  return runs;
}

function actionRows(): Row[] {
  const [older, newer] = [runsOf(1), runsOf(2)];
  const span = (run?: (typeof older)[number]): string =>
    run ? `${run.first}–${run.first + run.words.length - 1}` : '';
  return newer.map((run) => {
    const words = run.words.map((word) => `\`${word}\``);
    const shown = run.kind && words.length > 6 ? [...words.slice(0, 2), '…', words.at(-1)] : words;
    return [span(older.find(({ kind }) => kind === run.kind)), span(run), shown.join(' ')];
  });
}

const rewardRows = (measures: typeof MEASURES | typeof TACTICS_MEASURES): Row[] => [
  ['For', 'Reward', 'Times, at most', 'Modes'],
  ...measures.map(({ each, worth, most, modes }) => [
    each,
    worth / 1000,
    most ?? '',
    modes?.join(', ') ?? 'Any that has it',
  ]),
];

export const AGENT_TABLES: Record<string, Row[]> = {
  actions: [['Rules 1', 'Rules 2', 'Actions'], ...actionRows()],
  rewards: rewardRows(MEASURES),
  tacticsRewards: rewardRows(TACTICS_MEASURES),
};
