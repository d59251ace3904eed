import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { chiefAim } from '../../src/lab/aims.ts';
import { playStretch } from '../../src/lab/batch.ts';
import { roughForks } from '../../src/lab/chances.ts';
import { scriptOfRun, traceCourse } from '../../src/lab/course.ts';
import { forkStretch } from '../../src/lab/position.ts';
import { setUp } from '../../src/scenario/setup.ts';
import { launchOptions } from '../../tools/chromium.js';
import { cpuMilliseconds, median, type Reading } from '../measure.ts';
import { bundledScenes } from '../scenes.ts';

const APP = { logLevel: 'silent', build: { outDir: '.cache/bench-app' } } as const;
const PLAIN_RUNS = 100;
const WATCHED_MS = 4000;

/** What the first curve of each scene costs, counted in plain runs of that scene. */
function roughCurves(): Reading[] {
  const costs = bundledScenes().map(([name, scenario]) => {
    const setup = setUp(scenario);
    const plain = (seed: string): number =>
      cpuMilliseconds(() => playStretch(setup, { seed, from: 0, to: PLAIN_RUNS })) / PLAIN_RUNS;
    plain('warm');
    const rough = cpuMilliseconds(() => {
      const course = traceCourse(setup, { script: scriptOfRun(scenario, '1') });
      const stretch = { aim: chiefAim(scenario), seed: '1', from: 0, to: roughForks(course.length) };
      for (const { position } of course) forkStretch(setup, { ...stretch, position });
    });
    return { name, value: rough / plain('plain') };
  });
  const [worst] = costs.toSorted((a, b) => b.value - a.value);
  const unit = 'plain runs';
  return [
    { what: 'The first rough curve, median scene', value: median(costs.map(({ value }) => value)), unit },
    { what: `The dearest scene, ${worst.name}`, value: worst.value, unit, atMost: 2000 },
  ];
}

/** Frames a second from the start of the run, or until the curve is whole. */
async function frameRate(page: Page): Promise<number> {
  await page.keyboard.press('r');
  return page.evaluate(async (longest) => {
    const wasWorking = document.querySelector('[data-curve=running]') !== null;
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < longest; frames++) {
      if (wasWorking && !document.querySelector('[data-curve=running]')) break;
      await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - began);
  }, WATCHED_MS);
}

async function playback(): Promise<Reading[]> {
  await build(APP);
  const server = await preview({ ...APP, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    await page.goto(`${server.resolvedUrls?.local[0]}#scenario=kobold-horde`);
    await page.locator('[data-curve=running] ~ .curve-plot').waitFor();
    const meanwhile = await frameRate(page);
    await page.locator('[data-curve=done]').waitFor();
    const afterwards = await frameRate(page);
    return [
      { what: 'Playback in Chromium with the workers idle', value: afterwards, unit: 'frames/s' },
      { what: 'While the curve fills in', value: meanwhile / afterwards, unit: 'of that', atLeast: 0.9 },
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}

export default async function chances(): Promise<Reading[]> {
  return [...roughCurves(), ...(await playback())];
}
