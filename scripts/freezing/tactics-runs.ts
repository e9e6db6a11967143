// The runs of rules 3's corpus, as lines of a runs.txt. They come from the tables, so that no row is left out.
import { TACTICS_CONTENT } from '../../src/content/tactics/tactics';
import { practiceEnemies } from '../../src/game/tactics/worlds/practice';

const { heroes, relics, policies, ordeals } = TACTICS_CONTENT;
const BOTS = ['careful', 'novice', 'random', 'masher'];

const heroFlag = (index: number): string => `--hero ${heroes[index % heroes.length]!.id}`;

/** One for each enemy. The relics and policies are dealt out among them. */
function duels(): string[] {
  const enemies = practiceEnemies(TACTICS_CONTENT);
  return enemies.map((enemy, index) => {
    const held = [...relics, ...policies].filter((_, row) => row % enemies.length === index);
    const world = [
      `--mode duel --rules 3 --seed ${index + 1} ${heroFlag(index)} --enemy ${enemy}`,
      ...held.map(({ id }) => `--relic ${id}`),
    ];
    return `${world.join(' ')} | --bot ${BOTS[index % BOTS.length]} --max-rounds 40`;
  });
}

function sagas(): string[] {
  const lines = [
    ...heroes.map(() => '| --bot careful'),
    '| --do pass,wait',
    '--difficulty easy | --bot novice',
    '--difficulty hard | --bot masher',
    `--ordeal ${ordeals.length} | --bot careful --max-rounds 150`,
    '--size 130x80 | --bot random --max-rounds 200',
    ...heroes.map(() => '--difficulty easy | --bot random --max-rounds 200'),
  ];
  return lines.map(
    (line, index) => `--mode saga --rules 3 --seed ${index + 1} ${heroFlag(index)} ${line}`,
  );
}

export const tacticsRuns = (): string[] => [...duels(), ...sagas()];
