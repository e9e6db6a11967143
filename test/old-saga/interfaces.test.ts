// The saga as scripts, maps and a screen reader meet it.
import { BadInput } from '../../src/core/bad-input';
import { reportOf } from '../../src/game/view/report';
import { Agent } from '../../src/play/agents/agent';
import { finish } from '../../src/play/sessions/finish';
import { Session } from '../../src/play/sessions/session';
import { findFolders } from '../../src/storage/folders';
import { PlainGame } from '../../src/ui/plain/plain-game';
import { classic, first, sheet } from '../support/games';
import { expectRefusal, fileWith, scratch, shell } from '../support/shell';
import { frail, MONSTERS, must, pair, RULES, saga, stage, tameValley } from './support';

describe('practice', () => {
  const PRACTICE = 'run --mode duel --rules 2 --seed 1';

  test('the flags set the enemy, its mutation, and the level and build of the hero', async () => {
    const { json, saves } = shell();
    const report = await json(
      `${PRACTICE} --hero wizard --enemy countess --level 4 --mutation huge --save it`,
      ...'--relic sling --relic bedroll --talent gust'.split(' '),
    );
    expect(report.hero.level).toBe(4);
    expect(report.saga).toMatchObject({ relics: ['sling', 'bedroll'], talents: ['gust'] });
    const { species, mind, vitals } = Session.load(`${saves}/it.json`).game.world.duel.enemy;
    expect([species.id, mind.mutation]).toEqual(['countess', 'huge']);
    expect(vitals.maxHp).toBeGreaterThan(MONSTERS.find(({ id }) => id === 'countess').hp);
  });

  test('a drawn map takes relics too', async () => {
    const map = fileWith('@1\n1 = bone-archer\n');
    const report = await shell().json(
      'run --mode saga --rules 2 --seed 1 --relic sling --map',
      map,
    );
    expect(report.saga.relics).toEqual(['sling']);
  });

  const six = RULES.relics.slice(0, 6).map(({ id }) => `--relic ${id}`);
  test.each([
    [`${PRACTICE} --enemy countes`, 'did you mean "countess"?'],
    [`${PRACTICE} --relic slin`, 'There is no relic called "slin"; did you mean "sling"?'],
    [`${PRACTICE} --mutation hug`, 'There is no mutation called "hug"; did you mean "huge"?'],
    [`${PRACTICE} --hero knight --talent gust`, 'There is no knight talent called "gust"'],
    [`${PRACTICE} --level 99`, 'A level of 99 is out of range'],
    [`${PRACTICE} ${six.join(' ')}`, 'room for 5 relics'],
    ['run --mode duel --relic sling', 'add --rules 2.'],
    ['run --mode duel --mutation huge', 'add --rules 2.'],
    ['run --mode duel --enemy goblin-king', 'add --rules 2.'],
    ['run --mode duel --relic spoon', 'these rules have none.'],
    ['run --mode saga --rules 2 --relic sling', 'A hero earns his build'],
    ['run --mode saga --rules 2 --mutation huge', 'not duel mode'],
    ['run --mode saga --rules 1', 'Saga mode has no rules 1; use 2 or 3.'],
  ])('%s is refused', async (line, words) => expectRefusal(await shell().worldgame(line), words));
});

describe('the report and the observation', () => {
  const observed = (game) => new Agent(new Session(game)).observation().saga;

  test('list each duel, the build and the offer', () => {
    const { game } = stage({
      on: '2@1',
      foe: 'spiny dummy',
      content: frail({ xp: 100 }),
      foeHp: 22,
      relics: ['sling'],
      talents: ['riposte'],
    });
    must(game, 'right light light');
    first(game, 'friend').vitals.hp = 1000;
    must(game, 'left light*20');
    const { duels, ...rest } = reportOf(game).saga;
    expect(duels).toEqual([
      { enemy: 'dummy', mutation: 'spiny', round: 1, exchanges: 2, hpLost: 3 + 10, won: true },
      expect.objectContaining({ enemy: 'friend', mutation: null, round: 4, won: false }),
    ]);
    expect(rest).toMatchObject({
      relics: ['sling'],
      talents: ['riposte'],
      offer: { from: null, waiting: 0, choices: Array(3).fill({ kind: 'talent' }) },
    });
    expect(observed(game)).toEqual(reportOf(game).saga);
  });

  test('name the Dragon, the lords and the sites, but no prize before it is won', () => {
    const game = tameValley();
    const { dragon, lords, sites } = observed(game);
    expect([first(game, dragon).species.role, lords.length]).toEqual(['dragon', 3]);
    expect(sites).toMatchObject(game.world.saga.sites.map(({ id }) => ({ id, cleared: false })));
    const everything = JSON.stringify(new Agent(new Session(game)).observation());
    expect(RULES.relics.filter(({ id }) => everything.includes(`"${id}"`))).toEqual([]);
  });

  test('have no saga under rules 1', () => {
    expect([reportOf(classic('@')).saga, observed(classic('@'))]).toEqual([null, null]);
  });
});

describe('the legend of a drawn map', () => {
  test('gives characters a species, and a monster a mutation', () => {
    const game = saga('@12g3/1 = goblin-shaman/2= Huge Bone-Archer/3=wolf');
    const drawn = [1, 2, 3, 4].map((cell) => game.world.board.at(cell));
    expect(drawn.map(({ species, mind }) => [species.id, mind?.mutation])).toEqual([
      ['goblin-shaman', undefined],
      ['bone-archer', 'huge'],
      ['goblin', undefined],
      ['wolf', undefined],
    ]);
  });

  test("may give a family's letter to another of it", () => {
    expect(saga('@g/g = goblin-bruiser').world.board.at(1).species.id).toBe('goblin-bruiser');
  });

  test.each([
    ['@1/1 = goblin-shamen', /line 2: there is no species "goblin-shamen".*"goblin-shaman"/],
    ['@1/1 = hug goblin', /line 2: goblin has no mutation "hug"; did you mean "huge"/],
    ['@1/1 = huge wolf', /line 2: only a monster can have a mutation; leave out "huge"\.$/],
    ['@1/1 = huge spiny goblin', /line 2: there is no species "huge spiny goblin"/],
    ['@1/1 = human', /line 2: there is no species "human"/],
    ['@1/1 = goblin/1 = vampire', /line 3: "1" already has a meaning/],
    ['@#/# = goblin', /line 2: "#" already has a meaning/],
    ['@12/1 = goblin', /line 1, column 3: "2" is not a map letter/],
    ['1 = goblin', /is empty/],
  ])('%s is refused', (map, words) => {
    expect(() => saga(map)).toThrow(BadInput);
    expect(() => saga(map)).toThrow(words);
  });

  test('in classic mode it names only wildlife', () => {
    expect(classic('@1/1 = fox').world.board.at(1).species.id).toBe('fox');
    expect(() => classic('@1/1 = goblin')).toThrow('no species "goblin" in this mode');
  });
});

describe('--plain', () => {
  function plain(game) {
    const said = [];
    const folders = findFolders({ WORLDGAME_HOME: scratch() });
    const narrator = new PlainGame(new Session(game), folders, (line) => said.push(line));
    return (line) => {
      said.length = 0;
      finish(narrator.hear(line));
      return said.join('\n');
    };
  }

  test('reads out an offer, takes a choice, and lists the build', () => {
    const game = pair({ relics: ['millstone'] });
    const type = plain(game);
    expect(type('offer')).toBe('No offer is waiting.');
    type('right');
    expect(type('1')).toMatch(/offer|choose:/);
    const talents = reportOf(game).saga.offer.choices.map(({ id }) =>
      RULES.talents.find((row) => row.id === id),
    );
    const cards = type('offer');
    talents.forEach(({ name, about }, index) =>
      expect(cards).toContain(`choose:${index + 1} is ${name}. ${about}`),
    );
    expect(type('choose:2')).toContain(talents[1].name);
    expect(type('build').split('\n')).toEqual([
      expect.stringMatching(/^Millstone \(drop:millstone\)\. .*\+9/),
      expect.stringContaining(talents[1].name),
    ]);
    expect(type('choose:1')).toContain('No offer is waiting.');
    type('drop:millstone');
    expect(sheet(game).relics).toEqual([]);
  });

  test('offers only the flanks that are free, and says what circling would gain', () => {
    const type = plain(stage({ on: ':::/@1:/:#:' }).game);
    const menu = type('right');
    expect(menu).toContain('circle:up: Circle, its back to the rock, take 10.');
    expect(menu).not.toContain('circle:down');
    expect(type('circle:down')).toContain('The rock is in the way.');
    expect(type('circle:up')).toContain('2: Heavy attack, 30 + 16 rock, 5 MP, take 10.');
  });

  test('places lists every site', () => {
    const game = tameValley();
    const places = plain(game)('places');
    for (const { id } of game.world.saga.sites) expect(places).toContain(`travel:${id} `);
  });
});
