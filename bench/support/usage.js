// Loaded before a command that is measured. It tells what the command used, on a pipe of its own.
const fs = require('node:fs');

if (require('node:worker_threads').isMainThread)
  process.on('exit', () => fs.writeSync(3, JSON.stringify(process.resourceUsage())));
