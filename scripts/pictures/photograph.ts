// The game's screen as a terminal shows it.
import { Terminal, type IBufferCell } from '@xterm/headless';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findFolders } from '../../src/storage/folders';
import type { Screen } from '../../src/ui/screen';
import { hexOf } from '../../src/ui/drawing/colour';
import { MemoryScreen, type ScreenSize } from '../../src/ui/memory-screen';
import { INK, PAPER } from '../../src/ui/drawing/palette';

/** Its colours are 0xRRGGBB. */
export interface ShownCell {
  char: string;
  ink: number;
  paper: number;
  bold: boolean;
}

function shown(cell: IBufferCell): ShownCell {
  const [fg, bg] = [cell.getFgColor(), cell.getBgColor()];
  const ink = cell.isFgRGB() ? fg : hexOf(cell.isFgPalette() ? fg : INK.text.fg);
  const paper = cell.isBgRGB() ? bg : hexOf(cell.isBgPalette() ? bg : PAPER);
  const colours = cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
  return { char: cell.getChars() || ' ', bold: Boolean(cell.isBold()), ...colours };
}

async function outputOf(draw: Screen['draw'], size: ScreenSize): Promise<string> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'worldgame-pictures-'));
  try {
    const folders = findFolders({ WORLDGAME_HOME: home });
    const screen = new MemoryScreen(size, folders, { animation: false, tips: false });
    const { app } = screen;
    app.act(() => app.push({ draw, press() {} }));
    const output = screen.take();
    await screen.close();
    return output;
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}

export async function photograph(draw: Screen['draw'], size: ScreenSize): Promise<ShownCell[][]> {
  const output = await outputOf(draw, size);
  const terminal = new Terminal({ cols: size.width, rows: size.height, allowProposedApi: true });
  await new Promise<void>((done) => terminal.write(output, done));
  const buffer = terminal.buffer.active;
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => shown(buffer.getLine(y)!.getCell(x)!)),
  );
}
