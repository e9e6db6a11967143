let told = false;

/** Signals, permissions, symbolic links, `sh` and file names with any character: Windows has none. */
export function hasPosix() {
  if (process.platform !== 'win32') return true;
  if (!told) console.warn('Some tests of this file need a POSIX system, so they are skipped.');
  told = true;
  return false;
}

function onPosix(declare) {
  const chosen = () => (hasPosix() ? declare : declare.skip);
  return Object.assign((...args) => chosen()(...args), { each: (table) => chosen().each(table) });
}

export const testOnPosix = onPosix(test);
export const describeOnPosix = onPosix(describe);
