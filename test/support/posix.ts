const told = new Set();

function runsOn(system, isIt) {
  if (!isIt && !told.has(system))
    console.warn(`Some tests of this file need ${system}, so they are skipped.`);
  told.add(system);
  return isIt;
}

/** For signals, symbolic links, `sh`, odd file names, and what TERM and LANG say. */
export const hasPosix = () => runsOn('a POSIX system', process.platform !== 'win32');

function onlyIf(holds, declare) {
  const chosen = () => (holds() ? declare : declare.skip);
  return Object.assign((...args) => chosen()(...args), { each: (table) => chosen().each(table) });
}

export const testOnPosix = onlyIf(hasPosix, test);
export const describeOnPosix = onlyIf(hasPosix, describe);
/** For `/dev/full`. */
export const testOnLinux = onlyIf(() => runsOn('Linux', process.platform === 'linux'), test);
