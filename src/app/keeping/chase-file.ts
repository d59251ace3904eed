import { InputError } from '../../scenario/problem.ts';
import { checkSitting, FIRST_SITTING, SITTING_VERSION, type Sitting } from '../abstract/saved-sitting.ts';

/** The set-up and the chase in hand, without those that she has set aside. */
export function writeChase({ form, note, game, shown }: Sitting): string {
  return `${JSON.stringify({ hotfootChase: SITTING_VERSION, form, note, game, shown })}\n`;
}

export function readChase(text: string): Sitting {
  let version = SITTING_VERSION;
  try {
    const data = JSON.parse(text.trim());
    version = data.hotfootChase;
    if (version === SITTING_VERSION) return checkSitting({ ...FIRST_SITTING, ...data });
  } catch {
    // The same words serve for every kind of damage.
  }
  throw version > SITTING_VERSION
    ? new InputError('A newer version of Hotfoot saved this chase.', 'Open it with that version.')
    : new InputError('The saved chase is damaged or cut short.', 'Save it again.');
}
