#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { listenOnLoopback, staticHost } from './serve.js';

// Saves belong to an address, so a busy port is an error rather than a reason to take another.
const DEFAULT_PORT = '4173';
const USAGE = `Usage: toko-buku-senja [--port N]\nServes the game on this computer, on port ${DEFAULT_PORT} unless told.`;

async function main() {
  const { values } = parseArgs({ options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } } });
  if (values.help) return console.log(USAGE);
  const { port: asked = DEFAULT_PORT } = values;
  if (!/^\d+$/.test(asked) || Number(asked) > 65535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${asked}".`);
  }
  const dist = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(`${dist}/index.html`)) throw new Error('The game has not been built. Run "npm run build" first.');

  const { port } = await listenOnLoopback(staticHost(dist), Number(asked)).catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${asked} is in use. Choose another with --port.`) : error;
  });
  console.log(`Toko Buku Senja is at http://127.0.0.1:${port}/`);
}

main().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
