import { NEWEST_EDITION, tablesOf } from '../../src/content/editions';
import { heroColour, likenessOf } from '../../src/content/portraits';
import { applyMod } from '../../src/game/mods/apply';
import type { HeroClass, Monster } from '../../src/rules/combat/tables';
import { ofKind } from '../../src/rules/tables/registry';
import { drawPortrait, portraitSize } from '../../src/ui/art/portraits';
import { Canvas } from '../../src/ui/drawing/canvas';
import { BestiaryScreen } from '../../src/ui/screens/bestiary';
import { expectRefusal, fileWith, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

const content = tablesOf(NEWEST_EDITION);
const monsters = ofKind(content, 'monster');
const monster = (id: string): Monster => monsters.find((row) => row.id === id)!;

function expectFit(rows: string[] | undefined, width: number, height: number): void {
  expect(rows).toHaveLength(height);
  for (const row of rows!) expect(row).toMatch(new RegExp(`^[ -~]{1,${width}}$`));
}

function drawn(who: Monster | HeroClass, colour: number, width: number, height: number) {
  const canvas = new Canvas(width, height);
  drawPortrait(canvas.whole().fill({ fg: 0 }, '·'), who, colour);
  return {
    rows: Array.from({ length: height }, (_, y) =>
      canvas.chars.slice(y * width, (y + 1) * width).join(''),
    ),
    colours: new Set(canvas.inks),
  };
}

test.each(monsters)('$id has a portrait that fits, and a large one if it is great', (row) => {
  expectFit(row.portrait, 19, 5);
  if (row.role !== 'common') expectFit(row.largePortrait, 38, 12);
  expect(drawn(row, row.colour, 19, 5).colours.size).toBeGreaterThan(2);
});

test('no two monsters look alike', () => {
  const pictures = monsters.flatMap(({ portrait, largePortrait }) =>
    [portrait!, ...(largePortrait ? [largePortrait] : [])].map((rows) => rows.join('\n')),
  );
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('the heroes and the Dragon of rules 1 have large portraits outside the tables', () => {
  for (const hero of tablesOf(1).heroes) {
    expectFit(likenessOf(hero).largePortrait, 30, 12);
    expect(drawn(hero, heroColour(hero.id), 19, 5).colours.size).toBeGreaterThan(2);
  }
  expectFit(likenessOf({ id: 'dragon' }).largePortrait, 38, 12);
});

test('the large portrait is chosen only where all of it fits', () => {
  const size = (width: number, height: number) =>
    portraitSize(monster('dragon'), { width, height });
  expect(size(38, 12)).toEqual({ width: 38, height: 12 });
  expect([size(37, 12).height, size(38, 11).height]).toEqual([5, 5]);
});

test('a portrait is centred, stands on the bottom row, and leaves its gaps alone', () => {
  const who = { ...monster('goblin'), portrait: ['  o x', '   x'], portraitColours: { o: 9 } };
  const { rows, colours } = drawn(who, who.colour, 7, 3);
  expect(rows).toEqual(['·······', '··o·x··', '···x···']);
  expect(colours).toEqual(new Set([0, 9, who.colour]));
  expect(drawn(who, 203, 7, 3).colours).toEqual(new Set([0, 203]));
});

test('the bestiary shows the large portrait where there is room', async () => {
  const king = monster('goblin-king');
  const screen = await onScreen(
    (app) => app.push(new BestiaryScreen(app, content, undefined, king)),
    { width: 132, height: 44 },
  );
  for (const row of king.largePortrait!) expect(screen.text()).toContain(row.trim());
});

test("a mod's new portrait does not inherit its model's other art", () => {
  const modded = (fields: object): Monster => {
    const mod = { format: 1, species: { 'goblin-king': fields } };
    return ofKind(applyMod(content, mod), 'monster').find(({ id }) => id === 'goblin-king')!;
  };
  const redrawn = modded({ portrait: ['o'], portraitColours: { o: 1 } });
  expect(likenessOf(redrawn)).toEqual({ portrait: ['o'], portraitColours: { o: 1 } });
  expect(modded({ hp: 9 }).largePortrait).toEqual(monster('goblin-king').largePortrait);
});

test.each([
  [{ largePortrait: ['x'.repeat(39)] }, 'give at most 38 characters'],
  [{ largePortrait: new Array(13).fill('x') }, 'give at most 12 entries'],
  [{ largePortrait: ['é'] }, 'expected ASCII characters'],
  [{ portraitColours: { eyes: 1 } }, 'portraitColours.eyes is not one character'],
  [{ portraitColours: { o: 256 } }, 'give at most 255'],
])('a mod with %j is refused', async (goblin, words) => {
  const mod = fileWith(JSON.stringify({ format: 1, species: { goblin } }));
  expectRefusal(await shell().worldgame('content', '--mod', mod), words);
});
