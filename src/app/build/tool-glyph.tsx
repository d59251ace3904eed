import type { JSX } from 'preact';

const STROKES: Readonly<Record<string, string>> = {
  Select: 'M6 3l13 9-6 1.5L10 20z',
  'Select many': 'M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2',
  Erase: 'M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h8',
  Ruler: 'M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2',
  Room: 'M10 19H4V5h16v14h-6',
  Passage: 'M3 5h12v9h6M3 10h7v9h11',
  Rock: 'M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8',
  'Flip region': 'M4 4h16v16H4zM12 4v16M12 10l6-6M12 16l8-8M14 20l6-6',
  Wall: 'M4 19l5-12 6 9 5-11M4 19h.01M20 5h.01',
  Door: 'M2 12h5M17 12h5M7 9h10v6H7z',
  Light: 'M12 3c4 4 4 8 0 9-4-1-3-5-1-6zM9 13h6M12 13v8',
  Exit: 'M11 4H4v16h7M9 12h12M17 8l4 4-4 4',
  'Hiding spot': 'M7 4h10c2 5 2 11 0 16H7C5 15 5 9 7 4zM6 9h12M6 15h12',
  Rough: 'M3 19l3-6 4 6zM14 19l2-4 5 4zM10 10l3-6 4 5zM5 7h.01M20 11h.01',
  Shallows: 'M3 10q3-3 6 0t6 0 6 0M3 15q3-3 6 0t6 0 6 0M6 20h.01M12 19h.01M18 20h.01',
  Crowd:
    'M12 4a2 2 0 100 4 2 2 0 000-4M5 9a2 2 0 100 4 2 2 0 000-4M19 9a2 2 0 100 4 2 2 0 000-4M9 14q3-6 6 0M2 20q3-7 6 0M16 20q3-7 6 0',
  Chasm: 'M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0',
  Post: 'M7 21V4l11 4-11 4',
  Route: 'M4 20v-7h9V7h8M17 3l4 4-4 4',
  Trigger: 'M13 3L5 14h6l-1 7 9-12h-6z',
  'Last seen': 'M2 12q10-12 20 0-10 12-20 0zM12 10a2 2 0 100 4 2 2 0 000-4',
  Pit: 'M2 7h4v13h12V7h4M8 20l2-6 2 6 2-6 2 6',
  Net: 'M3 9l12 12M3 15l6 6M3 3l18 18M9 3l12 12M15 3l6 6M21 9L9 21M21 3L3 21M15 3L3 15',
  Alarm: 'M4 17h16l-2-3V10a6 6 0 00-12 0v4zM10 20h4',
  Oil: 'M12 3c1 5 6 7 6 12a6 6 0 01-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3 0-6 1-10z',
  Portcullis: 'M3 4h18M6 4v16M12 4v17M18 4v16M4 9h16M4 15h16',
  Lever: 'M4 20h16M8 20a4 4 0 018 0M12 16l4-9M17 3a2 2 0 100 4 2 2 0 000-4',
  Slit: 'M2 8h5l4 8H2zM22 8h-5l-4 8h9zM12 3v8',
  Crawlway: 'M3 5h18v14h-5v-2a4 4 0 00-8 0v2H3z',
  Curtain: 'M3 4h18M5 4v16h4q0-8 3-16 3 8 3 16h4V4',
  'Low wall': 'M3 11h18v8H3zM3 15h18M9 11v4M15 11v4M12 15v4',
  Hedge: 'M3 19v-6a3 3 0 014-3 5 5 0 0110 0 3 3 0 014 3v6zM9 14h.01M14 12h.01M16 16h.01',
  Order: 'M4 4h16v12h-9l-4 4v-4H4zM8 10h8M13 7l3 3-3 3',
  Party: 'M8 5a3 3 0 100 6 3 3 0 000-6M2 20q6-11 12 0M16 5a3 3 0 010 6M17 14q4 1 5 6',
  Undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3',
  Redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3',
};

export function ToolGlyph({ name }: { name: string }): JSX.Element {
  return (
    <svg
      class="glyph tool-glyph"
      fill="none"
      stroke="currentColor"
      stroke-width="1.75"
      stroke-linecap="round"
      stroke-linejoin="round"
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={STROKES[name]} />
    </svg>
  );
}
