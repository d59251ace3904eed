import type { Framing } from './framing.ts';
import type { Region } from './ink/draft.ts';

const CLOSEST_FIT = 64;
/** Cells of room round a fitted map, for the hatching. */
const FIT_CELLS = 0.7;

/**
 * The largest view of a map that leaves all of it clear of `covers`, which are in pixels. The map goes below
 * those at the top. It goes above those at the foot, or to the left of them if it is larger so.
 */
export function fitOf(map: Region, width: number, height: number, covers: readonly Region[]): Framing {
  const low = covers.filter((cover) => cover.top + cover.bottom > height);
  const top = Math.max(0, ...covers.filter((cover) => !low.includes(cover)).map((cover) => cover.bottom));
  const foot = Math.max(height / 2, Math.min(height, ...low.map((cover) => cover.top)));
  const side = Math.min(width, ...low.map((cover) => cover.left));
  const [across, down] = [map.right - map.left + 2 * FIT_CELLS, map.bottom - map.top + 2 * FIT_CELLS];
  const within = (right: number, bottom: number): Framing => {
    const scale = Math.min(CLOSEST_FIT, right / across, Math.max(20, bottom - top) / down);
    // It leaves the middle of the screen only as far as it must.
    const x = Math.min(width / 2, right - (across * scale) / 2);
    const y = Math.min((top + height) / 2, bottom - (down * scale) / 2);
    return {
      centre: [
        (map.left + map.right) / 2 + (width / 2 - x) / scale,
        (map.top + map.bottom) / 2 + (height / 2 - y) / scale,
      ],
      scale,
    };
  };
  const [above, beside] = [within(width, foot), within(side, height)];
  return beside.scale > above.scale ? beside : above;
}
