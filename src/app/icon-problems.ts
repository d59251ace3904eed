import { quoted } from '../rules/wording.ts';
import { type Problem, warning } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/schema.ts';
import { nearest } from '../scenario/spelling.ts';
import { iconIn, TOKEN_ICONS } from '../view/icon-names.ts';

/** Only the app has pictures, so only the app can say that an `icon` names none. */
export function iconProblems({ groups = [] }: Scenario): Problem[] {
  return groups.flatMap(({ figures }, g) =>
    figures.flatMap(({ name, icon, at }, f) => {
      if (!icon || iconIn(icon)) return [];
      const cause = `There is no icon called ${quoted(icon)}, so that of ${quoted(name)} is guessed from its name.`;
      const fix = `Did you mean ${quoted(nearest(icon, Object.keys(TOKEN_ICONS)))}?`;
      return [warning(['groups', g, 'figures', f, 'icon'], cause, fix, at)];
    }),
  );
}
