import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { RULES_EDITION } from '../../rules/edition.ts';
import { counted, InputError } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { acceptDraft } from './drafts.ts';
import { LINK_PREFIX } from './link-prefix.ts';

const LINK_FORMAT = 1;

export const LINK_LIMITS = {
  /** Browsers drop or cut an address much longer than this. */
  characters: 1_000_000,
  unpackedBytes: 4_000_000,
  /** A picture goes along only if the link stays this short. */
  withPicture: 60_000,
} as const;

/** Deflate grows a thousandfold at most, so no one piece can overshoot the limit by much. */
const PIECE_BYTES = 1024;

/** Plain data as text that is safe in an address, or null if it is too large. `unpack` undoes it. */
export function squeeze(data: unknown): string | null {
  const bytes = strToU8(JSON.stringify(data));
  if (bytes.length > LINK_LIMITS.unpackedBytes) return null;
  const base64 = btoa(strFromU8(zlibSync(bytes, { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function pack(scenario: Scenario): string | null {
  const packed = squeeze(scenario);
  const key = `${LINK_PREFIX}${LINK_FORMAT}.${RULES_EDITION}.${packed}`;
  return packed === null || key.length > LINK_LIMITS.characters ? null : key;
}

/** The scenario as a key for the address: `link.FORMAT.EDITION.DATA`. */
export function packLink(scenario: Scenario): { key: string; pictureLeftOut: boolean } {
  const { picture, ...map } = scenario.map;
  const whole = picture && picture.src.length < 2 * LINK_LIMITS.withPicture ? pack(scenario) : null;
  if (whole && whole.length <= LINK_LIMITS.withPicture) return { key: whole, pictureLeftOut: false };
  const key = pack({ ...scenario, map });
  if (!key)
    throw new InputError('This scenario is too large for a link.', 'Save it as a file, and send that.');
  return { key, pictureLeftOut: picture !== undefined };
}

function tooLarge(limit: string): InputError {
  return new InputError(`The link is over the limit of ${limit}.`, 'Ask for the scenario as a file.');
}

export function damaged(): InputError {
  return new InputError('The link is damaged or cut short.', 'Copy the whole of it, or ask for it again.');
}

export function unpack(packed: string): unknown {
  const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const stream = new Unzlib((piece, last) => {
    size += piece.length;
    if (size > LINK_LIMITS.unpackedBytes)
      throw tooLarge(`${LINK_LIMITS.unpackedBytes / 1e6} MB when unpacked`);
    text += decoder.decode(piece, { stream: !last });
  });
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    stream.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
  }
  // fflate skips the checksum that ends the stream, and a mistyped link must not open as another map.
  if (zlibSync(strToU8(text), { level: 0 }).slice(-4).join() !== bytes.slice(-4).join()) throw damaged();
  return JSON.parse(text);
}

export function unpackLink(key: string): { scenario: Scenario; notice: string | null } {
  if (key.length > LINK_LIMITS.characters) throw tooLarge(`${counted(LINK_LIMITS.characters)} characters`);
  const [, format, edition, packed = ''] = key.trim().split('.');
  if (Number(format) > LINK_FORMAT) {
    throw new InputError('A newer version of Hotfoot made this link.', 'Open it with that version.');
  }
  let data: unknown;
  try {
    data = unpack(packed);
  } catch (cause) {
    throw cause instanceof InputError ? cause : damaged();
  }
  const notice =
    Number(edition) === RULES_EDITION
      ? null
      : `This link was made under other rules (edition ${Number(edition)}; this is ${RULES_EDITION}), so its seed and odds may turn out differently here.`;
  return { scenario: acceptDraft(data), notice };
}
