import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listenOnLoopback } from '../../bin/serve.js';
import { debianProgram } from '../debian.ts';

async function freePort(): Promise<number> {
  const { server, port } = await listenOnLoopback(() => {}, 0);
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so its WebDriver server gets a virtual display. */
export async function startWebKitServer(): Promise<{ url: string; stop(): void }> {
  // Xvfb only recommends xauth, but xvfb-run fails without it.
  debianProgram('xauth', 'xauth');
  const xvfb = debianProgram('xvfb-run', 'xvfb');
  const driver = debianProgram('WebKitWebDriver', 'webkit2gtk-driver', 'fonts-noto-color-emoji');
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'senja-webkit-'));
  const { pid } = spawn(xvfb, ['--auto-servernum', driver, `--port=${port}`], {
    // A process group of its own, so that one signal ends the display, the server and the browser.
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, GDK_BACKEND: 'x11', TMPDIR: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
  });

  function stop(): void {
    process.off('exit', stop);
    try {
      if (pid) process.kill(-pid);
    } catch {
      // They have all ended already.
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', stop);
  return { url: `http://127.0.0.1:${port}`, stop };
}
