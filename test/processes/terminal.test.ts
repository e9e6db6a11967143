import fs from 'node:fs';
import path from 'node:path';
import { BIN, fileWith } from '../support/shell';
import { describeInTmux, eventually, realTerminal } from '../support/tmux';

describeInTmux('in a real terminal', () => {
  test('keys get past a paste that never ends', async () => {
    const terminal = realTerminal();
    terminal.start(`node ${BIN} --seed 1 --hero knight`);
    await terminal.shows(/round 0/);
    terminal.keys('-l', '\x1b[200~lost');
    await eventually(() => {
      terminal.keys('.');
      expect(terminal.tmux('capture-pane', '-p')).toMatch(/round [1-9]/);
    });
  });

  test('Unicode is drawn when the settings ask for it, whatever the locale', async () => {
    const terminal = realTerminal();
    fs.writeFileSync(path.join(terminal.home, 'settings.json'), '{"glyphs": "unicode"}');
    terminal.start(`env LANG=C LC_ALL=C node ${BIN} --seed 1 --hero knight`);
    await terminal.shows(/─────/);
  });

  test('a warning about a file is on the screen, and stays in the shell', async () => {
    const terminal = realTerminal();
    const mod = fileWith('{"format":1,"format":1}');
    terminal.start(`node ${BIN} --seed 1 --hero knight --mod ${mod}`);
    await terminal.shows(/round 0.*Warning: the mod/s);
    terminal.keys('q');
    await terminal.shows(/Warning: the mod.*status 0/s);
  });
});
