import type { JSX } from 'preact';

const STROKES = {
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  follow: 'M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 100 12 6 6 0 000-12M12 12h.01',
  replay: 'M4 4v5h5M4.5 9A8 8 0 114 13',
  die: 'M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2M8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12',
  silence: 'M4 9v6h4l5 4V5L8 9zM17 10l4 4M21 10l-4 4',
  film: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  help: 'M8.5 8.5a3.5 3.5 0 115.5 3c-1.2.8-2 1.3-2 3M12 19h.01',
};

const FILLS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  back: 'M6 6v12M18 6l-8 6 8 6z',
  forward: 'M18 6v12M6 6l8 6-8 6z',
};

const PATHS = { ...STROKES, ...FILLS };

/** A small picture for a button, which must have a name of its own. */
export function Glyph({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill={name in FILLS ? 'currentColor' : 'none'}
        stroke="currentColor"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
