// Loaded into a process that is being measured. Writes the milliseconds of CPU time that it used to file descriptor 3.
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('node:fs').writeSync(3, String((user + system) / 1000));
});
