import { catalogueOf } from '../../src/game/catalogue/catalogue';
import { newGame } from '../../src/game/setup/new-game';
import { cloneGame, hashOf } from '../../src/game/snapshots/snapshot';
import { Session } from '../../src/play/sessions/session';
import { claimSpoils, clearSite } from '../../src/rules/old-saga/deeds';
import { openOffer } from '../../src/rules/old-saga/offers';
import { idsOf } from '../../src/rules/tables/registry';
import { first } from '../support/games';
import { expectRefusal, fileWith, jsonLines, shell } from '../support/shell';

const { worldgame, json } = shell();
const bare = (prizes) => prizes.map(({ kind, id }) => ({ kind, id }));

test('a saga is scouted as it is then played', async () => {
  const flags = '--mode saga --rules 2 --seed 3 --hero wizard --ordeal 2';
  const [found, { saga, census }] = [await json(`scout ${flags}`), await json(`run ${flags}`)];
  expect(found).toMatchObject({ dragon: saga.dragon, ordeal: 2, hero: 'wizard', census });
  expect(idsOf(found.lords).sort()).toEqual(saga.lords.toSorted());
  expect(found.sites).toHaveLength(saga.sites.length);
  for (const { id, kind, x, y, guards } of saga.sites) {
    const site = found.sites.find((one) => one.id === id);
    expect({ ...site, guards: idsOf(site.guards) }).toMatchObject({ kind, x, y, guards });
  }
});

test.each([{}, { width: 32, height: 32 }])(
  'the prizes are the offers that winning makes, and scouting changes nothing: %j',
  (size) => {
    const game = newGame({ mode: 'saga', seed: '1', ...size });
    const before = hashOf(game);
    const { lords, sites, pedlarRelics } = catalogueOf(game);
    expect(hashOf(game)).toBe(before);
    expect(pedlarRelics[0]).toBe(game.world.pedlar.relic);
    const offerAfter = (deed) => {
      const copy = cloneGame(game);
      deed(copy);
      return openOffer(copy.world).choices;
    };
    expect(lords.length * sites.length).toBeGreaterThan(0);
    for (const { id, site, prizes } of lords) {
      expect(prizes).toEqual(offerAfter((copy) => claimSpoils(copy.world, first(copy, id), false)));
      if (site) expect(sites.find((den) => den.id === site).prizes).toEqual(prizes);
    }
    for (const { id, prizes } of sites.filter(({ kind }) => kind !== 'den'))
      expect(bare(prizes)).toEqual(offerAfter(({ world }) => clearSite(world, id)));
  },
);

test('a bargain tells the relics that it leads on to', () => {
  for (let seed = 1; seed < 50; seed++) {
    const game = newGame({ mode: 'saga', seed: String(seed) });
    const site = catalogueOf(game).sites.find(({ prizes }) => prizes.some(({ then }) => then));
    if (!site) continue;
    const index = site.prizes.findIndex(({ then }) => then);
    game.world.hero.sheet.coins = 999;
    clearSite(game.world, site.id);
    new Session(game).send({ type: 'choose', n: index + 1 });
    return expect(openOffer(game.world).choices).toEqual(site.prizes[index].then);
  }
  throw new Error('No seed has such a bargain.');
});

test('steps go round what is in the way, and are null where nothing does', async () => {
  const map = fileWith('@#.P#.#\n.#..#.>\n....#.#');
  const { places, land } = await json('scout --map', map);
  expect(land).toBeNull();
  expect(places).toMatchObject([
    { id: 'lair', x: 6, y: 1, steps: null },
    { id: 'pedlar', x: 3, y: 0, steps: 5, bearing: 'E' },
  ]);
});

test('the land is named for what the valley has', async () => {
  const found = jsonLines((await worldgame('scout --seeds 1..30 --json')).out);
  const usual = (land, terrain) => {
    const counts = found.filter((one) => one.land === land).map((one) => one.terrain[terrain]);
    return counts.reduce((a, b) => a + b) / counts.length;
  };
  expect(usual('lakes', 'water')).toBeGreaterThan(usual('plain', 'water'));
  expect(usual('ridge', 'rock')).toBeGreaterThan(usual('plain', 'rock'));
  expect(usual('woods', 'oldTree')).toBeGreaterThan(usual('plain', 'oldTree'));
  expect(found[0]).toMatchObject({ dragon: null, lords: [], sites: [] });
  expect(found[0].discoveries[0].steps).toBeGreaterThan(0);
});

test('text has a paragraph for each seed and CSV a row, with every site and prize', async () => {
  const line = 'scout --mode saga --rules 2 --seeds 4,2';
  const found = jsonLines((await worldgame(line, '--json')).out);
  const paragraphs = (await worldgame(line)).out.trimEnd().split('\n\n');
  const [header, ...rows] = (await worldgame(line, '--csv')).out.trimEnd().split('\n');
  expect([paragraphs.length, rows.length]).toEqual([2, 2]);
  found.forEach(({ seed, dragon, sites }, index) => {
    const cells = rows[index].split(',');
    const row = Object.fromEntries(header.split(',').map((name, at) => [name, cells[at]]));
    expect(row).toMatchObject({ seed, dragon });
    expect(paragraphs[index]).toMatch(new RegExp(`^Saga, seed ${seed}: .*Dragon: ${dragon}`, 's'));
    for (const { id, steps, prizes } of sites) {
      expect(row.sites.split(' ')).toContain(`${id}:${steps}`);
      expect(paragraphs[index]).toMatch(new RegExp(`^ +${steps} \\w+ +${id} `, 'm'));
      for (const prize of prizes) {
        expect(row.prizes.split(' ')).toContain(`${id}:${prize.id}`);
        expect(paragraphs[index]).toContain(prize.id);
      }
    }
  });
});

test('a save is scouted as it began', async () => {
  await worldgame('run --seed 5 --do wait*9 --save later');
  expect(await json('scout --load later')).toEqual({
    ...(await json('scout --seed 5')),
    land: null,
  });
});

test('a seed stays text', async () => {
  expect((await worldgame('scout --mode classic --seed', '\x1b[2J')).out).not.toContain('\x1b');
  expect((await worldgame('scout --mode classic --csv --seed =1+1')).out).toContain("\n'=1+1,");
});

test.each([
  ['scout --mode duel', 'no land to scout'],
  ['scout --json --csv', 'contradict'],
  ['scout --seed 1 --seeds 1..2', 'contradict'],
  ['scout --seeds 1..2 --hero bard', 'no hero called "bard"'],
])('%s is refused', async (line, words) => expectRefusal(await worldgame(line), words));
