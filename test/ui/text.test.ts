import { Canvas } from '../../src/ui/drawing/canvas';
import { cellsOf, COVERED, widthOf, wrap, wrapSpans } from '../../src/ui/drawing/text';
import { fileWith, shell } from '../support/shell';
import { onScreen } from '../support/terminal';

test.each([
  ['कुमार', ['कु', 'म', 'ा', 'र']],
  ['น้ำ', ['น้', 'ำ']],
  ['שָׁם'.normalize(), ['שָׁ'.normalize(), 'ם']],
  ['e\u0301q\u0303', ['é', 'q\u0303']],
  ['\u0301a', ['◌\u0301', 'a']],
  ['\u1112\u1161\u11ab', ['한', COVERED]],
  ['亀￥︵𠮷', ['亀', COVERED, '￥', COVERED, '︵', COVERED, '𠮷', COVERED]],
  ['ｶﾒ', ['ｶ', 'ﾒ']],
  ['👨‍👩‍👧♥\ufe0f', ['?', '♥']],
  ['a\x1b\u202e\u200b\u3164b', ['a', '?', 'b']],
  [`q${'\u0303'.repeat(500)}`, [`q${'\u0303'.repeat(5)}`]],
])('the cells of text %#', (text, cells) => expect(cellsOf(text)).toEqual(cells));

test('a long word is broken by its width, and never before a mark', () => {
  expect(wrap('亀亀亀亀亀', 5)).toEqual(['亀亀', '亀亀', '亀']);
  expect(wrap('कुमार', 2)).toEqual(['कु', 'मा', 'र']);
  expect(wrapSpans([['亀亀亀亀亀', {}]], 5).map(widthOf)).toEqual([4, 4, 2]);
});

test('marks and wide characters reach the screen, and shift nothing as they come and go', async () => {
  let name = '';
  const draw = (pane) => {
    pane.text(0, 0, name);
    pane.put(12, 0, '|', {});
  };
  const screen = await onScreen((app) => app.push({ draw, press() {} }));
  for (name of ['कुमार', '亀亀￥', 'a亀亀', 'a亀鶴b', 'abcdefg', '𠮷田', '']) {
    screen.app.redraw();
    await screen.settle();
    const row = screen.xterm.buffer.active.getLine(0);
    expect([row.translateToString(false, 0, 12).trimEnd(), row.getCell(12).getChars()]).toEqual([
      name,
      '|',
    ]);
  }
});

test('a census lines up under a wide name', async () => {
  const mod = fileWith('{"format":1,"species":{"wolf":{"name":"おおかみ"}}}');
  const { out } = await shell().worldgame('sim --seed 1 --rounds 1 --mod', mod);
  const upToNow = (name) => widthOf(new RegExp(`^. ${name} +\\d+`, 'm').exec(out)[0]);
  expect(upToNow('おおかみ')).toBe(upToNow('Sheep'));
});

test('a pane placed by a division that left half a cell is drawn all the same', () => {
  const canvas = new Canvas(6, 2);
  canvas.whole().part(1.5, 0.5, 3.5, 1.5).fill({}, '#');
  expect(canvas.chars.join('')).toBe(' ###        ');
});
