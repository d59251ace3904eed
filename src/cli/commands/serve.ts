import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { BadInput, systemReason } from '../failure.ts';
import { jsonOption, wholeNumber } from '../options.ts';
import { print, printJson } from '../terminal.ts';

const LOOPBACK = '127.0.0.1';
/** Browsers keep saved scenarios by port, so the port is never changed unasked. */
const PORT = 4680;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const FOLDER = join(fileURLToPath(import.meta.url), '../../app');
const PAGE = join(FOLDER, 'index.html');

/** A request only picks one of the app's files, and never becomes a path. They are listed anew, as a rebuild renames them. */
async function fileAt(address: string): Promise<string | undefined> {
  if (address === '/') return PAGE;
  const entries = await readdir(FOLDER, { recursive: true, withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .find((file) => encodeURI(`/${relative(FOLDER, file).replaceAll(sep, '/')}`) === address);
}

async function answer({ method, url = '/' }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { allow: 'GET, HEAD' }).end();
    return;
  }
  const file = await fileAt(url.split('?')[0]);
  // A rebuild may have removed a file that was listed.
  const body = file && (await readFile(file).catch(() => undefined));
  if (!file || !body) {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    return;
  }
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  response.writeHead(200, {
    'content-type': type,
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

async function serve({ port, json }: { port: number; json?: boolean }): Promise<void> {
  if (!existsSync(PAGE)) throw new BadInput('The app has not been built. Run "npm run build" first.');
  const server = createServer(answer);
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (thrown) {
    throw new BadInput(
      `Cannot listen on port ${port} (${systemReason(thrown)}). Choose another with --port.`,
    );
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  if (json) printJson({ url });
  else print(`Hotfoot is at ${url} (Ctrl+C stops it)`);
}

export function register(program: Command): void {
  program
    .command('serve')
    .description('serve the app to a browser on this computer')
    .option('-p, --port <port>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), PORT)
    .addOption(jsonOption())
    .action(serve);
}
