import { bandName, type Kind } from '../scenario/bestiary.ts';
import { FIGURE_DEFAULTS } from '../scenario/defaults.ts';
import { scenarioSchema } from '../scenario/schema.ts';

const group = scenarioSchema.shape.groups.unwrap().element;
const SCHEMAS = { ...group.shape, ...group.shape.figures.element.shape };

type Values = Kind['figure'] & Omit<Kind['group'], 'name' | 'side'>;
export type Key = keyof Values;

/** Where one of a kind's values came from. */
export interface Finding {
  readonly key: Key;
  readonly guessed: boolean;
  /** The block's own words, or the reason for the guess. */
  readonly basis: string;
}

export interface StatBlock {
  readonly kind: Kind;
  /** Such as "fifth edition". */
  readonly layout: string;
  readonly findings: readonly Finding[];
}

/** Every kind shows these, so that none takes a default unseen. */
const ALWAYS = ['move', 'armourClass', 'hp', 'attack', 'damage', 'attacks', 'darkvision', 'size'] as const;

/** A kind as it is filled in. Nothing that a scenario would refuse is written on it. */
export class Sheet {
  private readonly values: Partial<Values> = {};
  private readonly findings = new Map<Key, Finding>();

  constructor(
    private readonly layout: string,
    name: string | undefined,
  ) {
    this.guess('name', 'Monster', 'the block has no title');
    this.read('name', name, 'its title');
    for (const key of ALWAYS) this.guess(key, FIGURE_DEFAULTS[key], 'the block does not say');
  }

  read<K extends Key>(key: K, value: Values[K] | undefined, words: string): void {
    this.write(key, value, words, false);
  }

  guess<K extends Key>(key: K, value: Values[K] | undefined, reason: string): void {
    this.write(key, value, reason, true);
  }

  /** Read, unless there is a doubt. */
  note<K extends Key>(key: K, value: Values[K] | undefined, words: string, doubt?: string | false): void {
    this.write(key, value, doubt ? `${words}: ${doubt}` : words, Boolean(doubt));
  }

  private write(key: Key, value: unknown, basis: string, guessed: boolean): void {
    if (value !== undefined && SCHEMAS[key].safeParse(value).success) {
      Object.assign(this.values, { [key]: value });
      this.findings.set(key, { key, guessed, basis });
    } else if (key !== 'name' && key in this.values) {
      this.findings.set(key, { key, guessed: true, basis: `${basis}, which gives no usable value` });
    }
  }

  finished(): StatBlock {
    const { wits, nature, morale, ...figure } = this.values as Values;
    return {
      kind: { figure, group: { name: bandName(figure.name), side: 'foes', wits, nature, morale } },
      layout: this.layout,
      findings: [...this.findings.values()],
    };
  }
}
