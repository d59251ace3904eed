import { sizeProblems } from '../scenario/check-map.ts';
import { unfenced } from '../scenario/fence.ts';
import { requireFileSize } from '../scenario/limits.ts';
import { InputError } from '../scenario/problem.ts';
import { type Reading, readDraft, readScenario } from '../scenario/read.ts';
import type { MapSpec, Scenario } from '../scenario/schema.ts';
import { SCENARIO_START } from '../scenario/source.ts';
import { importDonjon } from './donjon.ts';
import { importFoundry } from './foundry/import.ts';
import { missingPicture, type WantedPicture } from './foundry/picture.ts';
import { isFoundryScene } from './foundry/scene-file.ts';
import { badJson } from './json.ts';
import { otherFile } from './other-files.ts';
import {
  cutOffSentence,
  type Imported,
  type ImportReport,
  isAboutLight,
  type MapFormat,
  reportOn,
} from './report.ts';
import { seedIn } from './seed-line.ts';
import { splitCells } from './split.ts';
import { importText } from './text-map.ts';
import { importUvtt, type OpenPortals } from './uvtt.ts';
import { importWatabou } from './watabou.ts';

export interface ImportOptions {
  /** What a Universal VTT portal with `closed: false` is. The default is `windows`. */
  readonly openPortals?: OpenPortals;
  /** Settles whether an imported map is dark, whatever its file suggests. */
  readonly light?: MapSpec['light'];
  /** Takes the source's cells as 10 feet wide, and splits each in four. */
  readonly split?: boolean;
  /** Lets in a scenario that has errors, for an editor to show them. */
  readonly draft?: boolean;
}

export interface OpenedMap {
  readonly scenario: Scenario;
  readonly format: MapFormat;
  readonly report: ImportReport;
  /** The report's warnings and the regions that are cut off, ready to show. */
  readonly warnings: string[];
  /** The seed that a scenario was shared with. */
  readonly seed?: string;
  /** The picture that a Foundry scene still lacks. */
  readonly wanted?: WantedPicture;
}

type Json = Record<string, unknown>;

/** A key that only a scenario has, at the start of a line or in a flow mapping. "Map: the cellar" is a title. */
const SCENARIO_KEY = /(?:^|[{,])[ \t]{0,40}["']?(?:(?:hotfoot|groups|rows)["']? ?:|map["']? ?: *(?:\{|$))/im;
const EXPORT_KEY = /"(?:rects|cells|cell_bit|resolution|line_of_sight|walls)"\s{0,40}:/;
const FILE_KEY = new RegExp(`${SCENARIO_START.source}|${EXPORT_KEY.source}`, 'i');

/** The files of the app's own that hold more than a scenario, by the key that gives their version. */
const APP_FILES = {
  hotfootLibrary: 'library',
  hotfootGame: 'saved game',
  hotfootChase: 'saved chase',
} as const;

/** Which of those a text is, wherever its key stands, and even if it was cut short. */
export function appFileIn(text: string): (typeof APP_FILES)[keyof typeof APP_FILES] | null {
  const key =
    /^\s*\{/.test(text) && /[{,]\s{0,40}"(hotfootLibrary|hotfootGame|hotfootChase)"\s{0,40}:/.exec(text);
  return key ? APP_FILES[key[1] as keyof typeof APP_FILES] : null;
}

function formatOf(data: Json): MapFormat {
  if (Object.keys(data).some((key) => /^(hotfoot|map|groups)$/i.test(key))) return 'scenario';
  if ('rects' in data) return 'watabou';
  if ('cells' in data || 'cell_bit' in data) return 'donjon';
  if ('resolution' in data || 'line_of_sight' in data) return 'uvtt';
  if (isFoundryScene(data)) return 'foundry';
  throw new InputError(
    'This JSON is neither a scenario nor a map that Hotfoot knows.',
    'Give a scenario (it has "hotfoot": 1), or a Watabou, donjon, Foundry or Universal VTT export.',
  );
}

function identify(text: string): { format: MapFormat; data: Json } {
  // Its own reader refuses a vast one sooner than it could be parsed here.
  if (/^\s*\{\s*"hotfoot"\s*:/.test(text)) return { format: 'scenario', data: {} };
  const braced = /^\s*\{/.test(text);
  const otherwise = SCENARIO_KEY.test(text) ? 'scenario' : 'text';
  if (!braced && (otherwise === 'scenario' || !EXPORT_KEY.test(text))) return { format: otherwise, data: {} };
  let data: Json;
  try {
    data = JSON.parse(text);
  } catch (thrown) {
    // YAML allows more than JSON does, and its reader names the line of a mistake.
    if (otherwise === 'scenario') return { format: otherwise, data: {} };
    throw badJson(text, thrown as Error);
  }
  return { format: formatOf(data), data };
}

function imported(text: string, format: MapFormat, data: Json, options: ImportOptions): Imported {
  const { openPortals = 'windows', split = false } = options;
  if (format === 'uvtt') return importUvtt(data, openPortals, split);
  if (format === 'foundry') return importFoundry(data, split);
  const draft =
    format === 'text' ? importText(text) : (format === 'donjon' ? importDonjon : importWatabou)(data);
  const { scenario } = draft;
  requireFit(scenario);
  return split ? { ...draft, scenario: { ...scenario, map: splitCells(scenario.map) } } : draft;
}

function requireFit(scenario: Scenario): void {
  const [problem] = sizeProblems(scenario);
  if (!problem) return;
  const empty = !/[^# ~\n]/.test(scenario.map.rows);
  throw new InputError(problem.cause, empty ? 'Check that it is the right file.' : problem.fix);
}

/** The error that would refuse it becomes a warning, since only that names the line. */
function readUnfinished(text: string): Reading {
  try {
    return readScenario(text);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    return { scenario: readDraft(text), warnings: [cause.message] };
  }
}

/** Each importer's guess at the light is one sentence, which the GM's word replaces. */
function relit(draft: Imported, light: ImportOptions['light']): Imported {
  if (!light) return draft;
  const { scenario, guessed } = draft;
  return {
    ...draft,
    scenario: { ...scenario, map: { ...scenario.map, light } },
    guessed: guessed.filter((sentence) => !isAboutLight(sentence)),
  };
}

function openKnown(file: string, options: ImportOptions): OpenedMap {
  requireFileSize(file.length);
  const text = unfenced(file.replace(/^\uFEFF/, ''), FILE_KEY);
  if (!/\S/.test(text)) throw new InputError('The file is empty.', 'Check that it is the right file.');
  if (text.includes('\0')) {
    throw new InputError(
      'The file is not text, or not in UTF-8.',
      'Save a scenario or map as UTF-8. To trace a plain picture, open it in the Build mode of the app.',
    );
  }
  const appFile = appFileIn(text);
  if (appFile)
    throw new InputError(`This is a ${appFile}, not one scenario.`, 'Drop it on the app to open it.');
  const { format, data } = identify(text);
  if (format === 'scenario') {
    const { scenario, warnings } = options.draft ? readUnfinished(text) : readScenario(text);
    const report = reportOn({ scenario, guessed: [], warnings });
    return { scenario, format, warnings, report, seed: seedIn(text) };
  }
  const draft = relit(imported(text, format, data, options), options.light);
  requireFit(draft.scenario);
  const report = reportOn(draft);
  const cutOff = cutOffSentence(report);
  return {
    scenario: draft.scenario,
    format,
    report,
    warnings: [
      ...report.warnings,
      ...(cutOff ? [cutOff] : []),
      ...(draft.wanted ? [missingPicture(draft.wanted)] : []),
    ],
    wanted: draft.wanted,
  };
}

/** Opens a scenario or any map that Hotfoot imports, told apart by content. Throws an `InputError`. */
export function openMapFile(file: string, options: ImportOptions = {}): OpenedMap {
  try {
    return openKnown(file, options);
  } catch (thrown) {
    throw (thrown instanceof InputError && otherFile(file)) || thrown;
  }
}
