import 'pixi.js/events';
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer } from 'pixi.js';
import { NIGHT } from './palette.ts';

/** A graphics card that fails so often is not asked again. */
const MOST_LOSSES = 3;

let accelerated: boolean | undefined;
let losses = 0;

/** WebGL in software is several times slower than a plain canvas, and not every browser admits to it. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

export function openRenderer(): Promise<Renderer> {
  accelerated ??= hasGraphicsCard();
  return autoDetectRenderer({
    preference: accelerated ? ['webgl', 'canvas'] : ['canvas'],
    skipExtensionImports: true,
    antialias: true,
    background: NIGHT,
    resolution: Math.min(2, devicePixelRatio),
  });
}

/** Calls back if the browser throws away all that was drawn, as it may when it is short of memory. */
export function watchForLoss(canvas: HTMLCanvasElement, onLoss: () => void, signal: AbortSignal): void {
  const lost = (): void => {
    accelerated = ++losses < MOST_LOSSES ? undefined : false;
    onLoss();
  };
  // WebGL may never be given back, so that is not waited for. A plain canvas always is.
  for (const type of ['webglcontextlost', 'contextrestored']) canvas.addEventListener(type, lost, { signal });
}
