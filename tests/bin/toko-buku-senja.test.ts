import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';

let folder: string;
const command = () => join(folder, 'bin/toko-buku-senja.js');

// A package of its own, so that these tests need no build.
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'senja package '));
  for (const name of ['bin', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/index.html'), 'the game');
});
afterEach(() => rmSync(folder, { recursive: true }));

const run = (...flags) => spawnSync(process.execPath, [command(), ...flags], { encoding: 'utf8', timeout: 60_000 });

async function serve(port) {
  const child = spawn(process.execPath, [command(), '--port', port], { cwd: tmpdir() });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }
  onTestFinished(stop);
  const [line] = await once(child.stdout, 'data');
  return { url: new URL(/http\S+/.exec(line)[0]), stop };
}

test('serves the build alone, gzipped, on loopback, from any folder', async () => {
  const { url } = await serve('0');
  expect(url.hostname).toBe('127.0.0.1');
  const page = await fetch(url);
  expect(page.headers.get('content-encoding')).toBe('gzip');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(await page.text()).toBe('the game');
  for (const path of ['package.json', '..%2fpackage.json', '%'])
    expect((await fetch(`${url}${path}`)).status).toBe(404);
});

test('answers a bad range with 416, and serves on', async () => {
  const { url } = await serve('0');
  async function get(range) {
    const response = await fetch(url, { headers: { range } });
    return [response.status, await response.text()];
  }
  for (const range of ['bytes=5-1', 'bytes=5-0', 'bytes=99-', 'bytes=-0', 'bytes=', 'bytes=x-y', 'bytes=1--2']) {
    expect(await get(range), range).toEqual([416, '']);
  }
  expect(await get('bytes=4-')).toEqual([206, 'game']);
  expect(await get('bytes=0-2')).toEqual([206, 'the']);
  for (const range of ['bytes=-4', 'bytes=0-0', 'bytes=5-1,0-2', 'pages=9-1']) {
    expect(await get(range), range).toEqual([200, 'the game']);
  }
});

test('refuses a busy port, and takes it once it is free', async () => {
  const { url, stop } = await serve('0');
  expect(run('--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${url.port} is in use`),
  });
  await stop();
  expect((await serve(url.port)).url.port).toBe(url.port);
});

test.each(['--port', '--port=', '--port=abc', '--port=-1', '--port=1.5', '--port=65536', '--open', 'extra'])(
  'answers %s with a reason and the usage',
  (flag) => {
    const { status, stdout, stderr } = run(flag);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.split('\nUsage: toko-buku-senja')).toEqual([
      expect.stringContaining(flag.split('=')[0]),
      expect.any(String),
    ]);
  },
);

test('--help gives the usage', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('[--port N]') });
});

test('says how to build where there is no build', () => {
  rmSync(join(folder, 'dist'), { recursive: true });
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run build') });
});
