import { quoted } from '../rules/wording.ts';
import { BESTIARY, bandName, type Kind } from './bestiary.ts';
import { type Fields, isFields } from './forms.ts';
import { error, type Problem } from './problem.ts';
import { nearest, squash } from './spelling.ts';

const OTHER_NAMES: Readonly<Record<string, string>> = {
  'Giant Spider': 'Spider',
  'Gray Ooze': 'Grey Ooze',
  'Lizard Man': 'Lizardfolk',
  'Magic-user': 'Wizard',
  Dog: 'Hound',
  Mage: 'Wizard',
  Rat: 'Giant Rat',
  Rogue: 'Thief',
};

/** All that a kind answers to, squashed. */
export function namesFor({ figure }: Kind): string[] {
  const others = Object.keys(OTHER_NAMES).filter((other) => OTHER_NAMES[other] === figure.name);
  return [figure.name, ...others].flatMap((name) => [name, bandName(name)]).map(squash);
}

const BY_NAME = new Map(BESTIARY.flatMap((kind) => namesFor(kind).map((name) => [name, kind] as const)));

export function kindNamed(name: string): Kind | undefined {
  return BY_NAME.get(squash(name));
}

function kindOf(figure: unknown): Kind | undefined {
  return isFields(figure) && typeof figure.kind === 'string' ? kindNamed(figure.kind) : undefined;
}

function figuresIn(group: unknown): unknown[] {
  return isFields(group) && Array.isArray(group.figures) ? group.figures : [];
}

function groupsIn(data: unknown): unknown[] {
  return isFields(data) && Array.isArray(data.groups) ? data.groups : [];
}

export function unknownKind(data: unknown): Problem | undefined {
  for (const [g, group] of groupsIn(data).entries()) {
    for (const [f, figure] of figuresIn(group).entries()) {
      if (!isFields(figure) || typeof figure.kind !== 'string' || kindOf(figure)) continue;
      const names = BESTIARY.map((kind) => kind.figure.name);
      return error(
        ['groups', g, 'figures', f, 'kind'],
        `The bestiary has no ${quoted(figure.kind)}.`,
        `The nearest is ${nearest(figure.kind, names)}. Name one of its kinds, or leave "kind" out and give the numbers.`,
      );
    }
  }
  return undefined;
}

function filledFigure(figure: unknown): unknown {
  const found = kindOf(figure);
  if (!found) return figure;
  const { kind, ...stated } = figure as Fields;
  // The token would otherwise be guessed from a name such as "Old Grask".
  const icon = 'name' in stated &&
    stated.name !== found.figure.name && { icon: found.figure.name.toLowerCase() };
  return { ...found.figure, ...icon, ...stated };
}

/** A group thinks as its first figure does, but follows a master before its beasts. */
function filledGroup(group: unknown): unknown {
  const figures = figuresIn(group);
  if (!isFields(group) || !figures.some(kindOf)) return group;
  const leader = kindOf(figures.find((figure) => !kindOf(figure)?.figure.beast) ?? figures[0]);
  const { name, side, ...temper } = leader?.group ?? {};
  return { ...(side === group.side && temper), ...group, figures: figures.map(filledFigure) };
}

/** Replaces each `kind` by its numbers, so that a saved scene never changes with the bestiary. */
export function withKindsFilled(data: unknown): unknown {
  const groups = groupsIn(data);
  return groups.length > 0 ? { ...(data as Fields), groups: groups.map(filledGroup) } : data;
}
