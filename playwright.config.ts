import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/chromium.js';

const port = Number(process.env.HOTFOOT_TEST_PORT ?? 4173);
/** Every journey runs under a sub-path, as on a static host. */
const baseURL = `http://127.0.0.1:${port}/hotfoot/`;
/** The app that the journeys visit. HOTFOOT_TEST_APP names one that is built already. */
export const APP = process.env.HOTFOOT_TEST_APP ?? '.cache/journeys';
const build = process.env.HOTFOOT_TEST_APP ? '' : `vite build --outDir ${APP} --logLevel warn && `;

export default defineConfig({
  testDir: 'test/browser',
  // Generous, because no journey measures speed and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  use: { baseURL, launchOptions, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' },
  webServer: {
    command: `${build}vite preview --outDir ${APP} --base /hotfoot/ --host 127.0.0.1 --port ${port} --strictPort`,
    url: baseURL,
    timeout: 240_000,
  },
});
