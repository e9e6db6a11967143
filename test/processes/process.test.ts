import fs from 'node:fs';
import path from 'node:path';
import { readSave } from '../../src/storage/save-file';
import { latestSave } from '../../src/storage/save-folder';
import { BIN, fileWith } from '../support/shell';
import { describeInTmux, eventually, realTerminal } from '../support/tmux';

const MAP = fileWith('@.');

async function threeRoundsIn(program = `node ${BIN}`, rounds = 3) {
  const terminal = realTerminal();
  const pid = terminal.start(`${program} --map ${MAP} --hero knight`);
  await terminal.shows(/round 0/);
  terminal.keys('.'.repeat(rounds));
  await terminal.shows(new RegExp(`round ${rounds} `));
  const savedRound = () => readSave(latestSave(path.join(terminal.home, 'saves')).file).state.round;
  return { ...terminal, pid: pid(), savedRound };
}

async function expectUsableShell(game, status) {
  await game.shows(new RegExp(`Saved as auto-.*status ${status}\\.`, 's'));
  game.keys('stty -a | grep -o " -\\?icanon"', 'Enter');
  await game.shows(/^ icanon$/m);
  expect([game.restored(), game.savedRound()]).toEqual([true, 3]);
}

describeInTmux('in a real terminal', () => {
  test.each([
    ['SIGHUP', 129],
    ['SIGTERM', 143],
  ])('%s saves, restores the terminal and exits %i', async (signal, status) => {
    const game = await threeRoundsIn();
    process.kill(game.pid, signal);
    await expectUsableShell(game, status);
  });

  test.each([
    ['C-c', 130],
    ['q', 0],
  ])('so does the key %s, with %i', async (key, status) => {
    const game = await threeRoundsIn();
    game.keys(key);
    await expectUsableShell(game, status);
  });

  test('so does a bug in the middle of a round, which is not saved half played', async () => {
    const sabotage = fileWith(
      `require(${JSON.stringify(path.join(BIN, '../../dist/game/modes'))}).MODES.campaign.stages.splice(1, 0,
        (world) => { if (world.round === 4) throw new Error('Boom.'); });`,
      'bug.js',
    );
    // The bundle's modules are out of reach, so this runs the files that it is made from.
    const game = await threeRoundsIn(
      `node -r ${sabotage} ${path.join(BIN, '../../dist/cli/bin.js')}`,
    );
    game.keys('.');
    await game.shows(/worldgame hit a bug: Boom/);
    await expectUsableShell(game, 70);
  });

  test('closing the window saves, and no process lingers', async () => {
    const game = await threeRoundsIn();
    game.tmux('kill-server');
    const status = `/proc/${game.pid}/status`;
    await eventually(() =>
      expect(fs.existsSync(status) ? fs.readFileSync(status, 'utf8') : 'zombie').toContain(
        'zombie',
      ),
    );
    await eventually(() => expect(game.savedRound()).toBe(3));
  });

  test.each([
    ['', /round 0/],
    ['--plain', /Type help/],
  ])('closing the window of the game %s is no crash', async (flag, firstFrame) => {
    const terminal = realTerminal();
    const status = path.join(terminal.home, 'status');
    // This shell outlives the window, to write down how the game ended.
    const line = `trap : HUP; node ${BIN} --map ${MAP} --hero knight ${flag}; echo $? >${status}`;
    terminal.keys(`sh ${fileWith(line)}`, 'Enter');
    await terminal.shows(firstFrame);
    terminal.tmux('kill-server');
    await eventually(() => expect(fs.readFileSync(status, 'utf8')).toBe('129\n'));
    expect(latestSave(path.join(terminal.home, 'saves'))).toBeDefined();
  });

  test('kill -9 loses at most 20 rounds', async () => {
    const game = await threeRoundsIn(undefined, 59);
    process.kill(game.pid, 'SIGKILL');
    expect(game.savedRound()).toBeGreaterThanOrEqual(59 - 20);
  });

  test('Ctrl-Z gives the shell back, and fg the game', async () => {
    const game = await threeRoundsIn();
    game.keys('C-z');
    await game.shows(/Stopped/);
    expect(game.restored()).toBe(true);
    game.keys('fg', 'Enter');
    await game.shows(/round 3 /);
    game.keys('.');
    await game.shows(/round 4 /);
    game.keys('q');
    await game.shows(/Saved as/);
  });
});
