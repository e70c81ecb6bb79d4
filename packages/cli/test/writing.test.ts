// What a file is besides its text: its owner, its links, and whether it is a file at all.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, folder, GOOD, IN_PLACE } from './folder.js';

const TABLE = '5&nbsp;/&nbsp;150';
const shell = (script, cwd) =>
  spawnSync('sh', ['-c', script.replace('encumbrance', '"$0" "$1"'), process.execPath, BIN], { cwd, encoding: 'utf8' });

describe.skipIf(process.platform === 'win32')('a write', () => {
  test.skipIf(process.getuid?.() !== 0).for([
    ['a member of its group', 'process.setgroups([4000]); process.setgid(4002); process.setuid(4002);'],
    ['root', ''],
  ])("by %s keeps a file's owner, group and mode", async ([, become]) => {
    const { run, read, path } = folder({ 'a.md': GOOD, 'encumbrance.config.cjs': become });
    fs.chmodSync(path('..'), 0o755);
    fs.chmodSync(path('.'), 0o777);
    fs.chownSync(path('a.md'), 4001, 4000);
    fs.chmodSync(path('a.md'), 0o660);
    await run(`render a.md ${IN_PLACE}`);
    expect(read('a.md')).toContain(TABLE);
    expect(fs.statSync(path('a.md'))).toMatchObject({ uid: 4001, gid: 4000, mode: 0o100660 });
  });

  test('reaches every hard link, whether the file grows or shrinks', async () => {
    const { run, read, path } = folder({ 'a.md': GOOD });
    fs.linkSync(path('a.md'), path('b.md'));
    await run(`render a.md ${IN_PLACE}`);
    expect(read('b.md')).toContain(TABLE);
    await run('restore b.md --write');
    expect([read('a.md'), fs.readdirSync(path('.'))]).toEqual([GOOD, ['a.md', 'b.md']]);
  });

  test('that fails within a hard-linked file keeps the whole text beside it, and says where', async () => {
    const failing = "require('node:fs').ftruncateSync = () => { throw new Error('the disk is gone'); };";
    const { run, read, path } = folder({ 'a.md': GOOD, 'encumbrance.config.cjs': failing });
    fs.linkSync(path('a.md'), path('b.md'));
    const { code, stderr } = await run(`render a.md ${IN_PLACE}`);
    expect([code, read(/\.encumbrance-\w+\.tmp/.exec(stderr)[0])]).toEqual([2, expect.stringContaining(TABLE)]);
  });

  test.for([
    ['/dev/stdout', '>>'],
    ['/dev/fd/1', '>>'],
    ['link', '>>'],
    ['/dev/stderr', '2>>'],
    ['/dev/fd/3', '3>>'],
  ])('to %s adds to a log', ([out, redirection]) => {
    const { read, path } = folder({ 'a.md': GOOD, log: GOOD });
    fs.symlinkSync('/dev/stdout', path('link'));
    expect(shell(`encumbrance render a.md --out ${out} ${redirection} log`, path('.')).status).toBe(0);
    expect([read('log').startsWith(GOOD), read('log')]).toEqual([true, expect.stringContaining('5 / 150')]);
  });

  test('follows a link to a file that is not there yet', async () => {
    const { run, read, path } = folder({ 'a.md': GOOD, 'site/index.md': '' });
    fs.symlinkSync('site/next.md', path('b.md'));
    fs.symlinkSync('../c.md', path('site/next.md'));
    await run('render a.md --out b.md');
    expect([fs.readlinkSync(path('b.md')), read('c.md')]).toEqual(['site/next.md', expect.stringContaining('5 / 150')]);
  });

  test('refuses a link that leads to itself', async () => {
    const { run, path } = folder({ 'a.md': GOOD });
    fs.symlinkSync('b.md', path('b.md'));
    expect([(await run('render a.md --out b.md')).code, fs.readlinkSync(path('b.md'))]).toEqual([2, 'b.md']);
  });

  test.for(['SIGINT', 'SIGTERM', 'SIGHUP'])('is finished before %s stops the command', async (signal) => {
    const interrupting = `
      const fs = require('node:fs');
      const { renameSync } = fs;
      fs.renameSync = (...paths) => { process.kill(process.pid, '${signal}'); renameSync(...paths); };`;
    const { start, read, path } = folder({ 'in/a.md': GOOD, 'in/b.md': GOOD, 'encumbrance.config.cjs': interrupting });
    expect(await once(start(`render in ${IN_PLACE}`).child, 'close')).toEqual([null, signal]);
    expect(fs.readdirSync(path('in'))).toEqual(['a.md', 'b.md']);
    expect([read('in/a.md'), read('in/b.md')]).toEqual([expect.stringContaining(TABLE), GOOD]);
  });
});
