import { InputError } from '../scenario/problem.ts';

const AS_UVTT = 'Export it as Universal VTT, or as a picture.';

/** Files that a GM may take for maps, by what shows near their start, with the way to one that can be read. */
const OTHER_FILES: readonly (readonly [sign: RegExp, name: string, fix: string])[] = [
  [
    /^(?=[\t\n\r ",;A-Z]*$)(?=[\s\S]*[\t,;]"?F"?[\t,;]"?F"?[\t,;])/,
    'a donjon dungeon saved as TSV',
    'Download it from donjon as JSON.',
  ],
  [/^\s*<(?:!doctype html|html)[\s\S]*donjon/i, 'a web page from donjon', 'Download it from donjon as JSON.'],
  [
    /^\s*\{\s*"header"[\s\S]*"creation_build"/,
    'a Dungeondraft project',
    'In Dungeondraft, export it as Universal VTT.',
  ],
  [/^\s*!dungeonalchemist/i, 'Dungeon Alchemist’s export for Roll20', AS_UVTT],
  [/^\s*<[\s\S]*<occluders?>/i, 'a Fantasy Grounds map', AS_UVTT],
  [/^\s*[<{][\s\S]*\btiledversion["=]/, 'a Tiled map', 'Export it as a picture.'],
  [/^\s*\{\s*"type"\s*:\s*"FeatureCollection"/, 'a town or a country in GeoJSON', 'Export it as a picture.'],
  [
    /^\s*(?:<[?!][^>]*>\s*)*<svg\b/i,
    'an SVG drawing',
    'Export a Watabou dungeon as JSON, and any other map as PNG.',
  ],
  [/^%PDF-/, 'a PDF', 'Save the map in it as a picture, or download it from its maker as JSON.'],
  [
    /^PK\p{Cc}{2}/u,
    'a zip archive, or a project that is saved as one',
    'Unpack it, or export the map as Universal VTT or a picture.',
  ],
];

/** The refusal for a kind of file that is known but not read. Ask only of a file that could not be read. */
export function otherFile(text: string): InputError | null {
  const start = text.slice(0, 4000).replace(/^\uFEFF/, '');
  const [, name, fix = ''] = OTHER_FILES.find(([sign]) => sign.test(start)) ?? [];
  return name ? new InputError(`This is ${name}, and Hotfoot does not read it.`, fix) : null;
}
