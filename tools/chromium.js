import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell comes first: with no windows of its own to build, it takes a fifth less work. */
const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** How to start the system's Chromium so that it talks to no other host. CHROMIUM names another one. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};
