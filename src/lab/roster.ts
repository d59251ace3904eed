import type { Board } from '../board/board.ts';
import { stemOf } from '../rules/wording.ts';
import { NoRoom, Placement } from '../scenario/placement.ts';
import type { FigureSpec, GroupSpec, Scenario } from '../scenario/schema.ts';
import { namesOf, setUp } from '../scenario/setup.ts';

export function withGroup(scenario: Scenario, index: number, change: Partial<GroupSpec>): Scenario {
  const groups = scenario.groups?.map((group, i) => (i === index ? { ...group, ...change } : group));
  return { ...scenario, groups };
}

/** Every figure on a line of its own, with the name and the cell that its `count` gave it. */
export function spelledOut(scenario: Scenario, board: Board): Scenario {
  const specs = scenario.groups ?? [];
  if (specs.every(({ figures }) => figures.every(({ count }) => count === undefined))) return scenario;
  const orders = setUp(scenario, board).groups;
  const groups = specs.map((group, g) => {
    const singles = group.figures.flatMap(({ count, ...figure }) =>
      Array<FigureSpec>(count ?? 1).fill(figure),
    );
    const figures = orders[g].members.map(
      ({ name, start }, i): FigureSpec => ({ ...singles[i], name, at: [...board.pointOf(start)] }),
    );
    return { ...group, figures };
  });
  return { ...scenario, groups };
}

/**
 * A group with so many figures: the last ones go, or more like the last one stand beside it. The rest
 * keep their names, and so their dice. Null if there is no room.
 */
export function resized(given: Scenario, board: Board, index: number, size: number): Scenario | null {
  if (given.groups?.[index].figures.flatMap(namesOf).length === size) return given;
  const scenario = spelledOut(given, board);
  const groups = scenario.groups ?? [];
  const { figures, scout } = groups[index];
  if (size < figures.length) {
    const kept = figures.slice(0, size);
    const { scout: _, ...scoutless } = groups[index];
    const group = kept.some(({ name }) => name === scout) ? groups[index] : scoutless;
    return { ...scenario, groups: groups.with(index, { ...group, figures: kept }) };
  }
  const everyone = groups.flatMap((group) => group.figures);
  const taken = new Set(everyone.map(({ name }) => name));
  const { post, ...model } = figures[figures.length - 1];
  const stem = stemOf(model.name);
  let number = 1;
  const nextName = (): string => {
    do number++;
    while (taken.has(`${stem} ${number}`));
    return `${stem} ${number}`;
  };
  try {
    const [, ...cells] = new Placement(board, everyone).cellsFor({
      ...model,
      count: size - figures.length + 1,
    });
    const recruits = cells.map(
      (cell): FigureSpec => ({ ...model, name: nextName(), at: [...board.pointOf(cell)] }),
    );
    return withGroup(scenario, index, { figures: [...figures, ...recruits] });
  } catch (thrown) {
    if (thrown instanceof NoRoom) return null;
    throw thrown;
  }
}
