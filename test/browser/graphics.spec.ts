import { launchOptions } from '../../tools/chromium.js';
import { expect, test, visit } from './journey.ts';

test.use({
  reducedMotion: 'reduce',
  viewport: { width: 480, height: 640 },
  launchOptions: { ...launchOptions, args: [...launchOptions.args, '--enable-unsafe-swiftshader'] },
});

test('an idle board is drawn again after its WebGL context is lost for good', async ({ page }) => {
  // The app shuns WebGL in software, so here it passes for a graphics card.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      const value = getParameter.call(this, name);
      return /swiftshader/i.test(String(value)) ? 'A card' : value;
    };
  });
  await visit(page, { scenario: 'kobold-guardroom' });
  const board = page.locator('.board-canvas');
  const picture = async () => (await board.screenshot()).toString('base64');
  // A blank board packs into far less.
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(30_000);
  const drawn = await picture();
  await board.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const lost = new Promise((done) => canvas.addEventListener('webglcontextlost', done));
    const context = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
    if (!context) throw new Error('The board is not drawn with WebGL.');
    context.getExtension('WEBGL_lose_context')?.loseContext();
    await lost;
  });
  await expect.poll(async () => (await picture()) === drawn).toBe(true);
  await expect(board.locator('canvas')).toHaveCount(1);
});
