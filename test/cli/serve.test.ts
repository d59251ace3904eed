import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { builtFolder, hotfoot } from '../support/cli.ts';

test("serve gives the app's files on loopback, also after a rebuild, and nothing else", async () => {
  const app = join(builtFolder(), 'app');
  mkdirSync(join(app, 'assets'), { recursive: true });
  writeFileSync(join(app, 'index.html'), 'the page');
  writeFileSync(join(app, 'assets/app.js'), 'the script');
  const server = spawn(process.execPath, [
    join(builtFolder(), 'node/cli.js'),
    'serve',
    '--port',
    '0',
    '--json',
  ]);
  onTestFinished(() => void server.kill());
  const url = new URL(JSON.parse(String(await once(server.stdout, 'data'))).url);
  const ask = (path: string, method = 'GET') => fetch(new URL(path, url), { method });

  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await ask('/?seed=7')).text()).toBe('the page');
  expect((await ask('/assets/app.js')).headers.get('content-type')).toMatch(/javascript/);
  rmSync(join(app, 'assets'), { recursive: true });
  mkdirSync(join(app, 'assets'));
  writeFileSync(join(app, 'assets/rebuilt.js'), 'the next script');
  expect(await (await ask('/assets/rebuilt.js')).text()).toBe('the next script');
  for (const path of ['/assets', '/assets/app.js', '/node/cli.js', '/..%2fnode/cli.js', '/%'])
    expect((await ask(path)).status).toBe(404);
  expect((await ask('/', 'POST')).status).toBe(405);
  expect(hotfoot('serve', '--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/in use.*--port/),
  });
});
