/** What a user expects of her scenarios and her tabs, with none of the app's code. */

export interface Scene {
  readonly name: string;
  readonly light: string;
  readonly notes: string;
}

export interface Work {
  readonly scene: Scene;
  readonly past: readonly Scene[];
  readonly future: readonly Scene[];
}

/** A scenario, bundled or her own. The address's name for one of her own is learnt from the app. */
export interface Shelved {
  work: Work;
  readonly own: boolean;
  key?: string;
}

interface Place {
  readonly mode: string;
  /** Shared by the places that she went to while one scenario stayed open. */
  readonly visit: { shelved: Shelved };
}

export class Tab {
  places: Place[];
  at = 0;
  work: Work;

  constructor(
    private readonly library: Shelved[],
    first: Shelved,
  ) {
    this.places = [{ mode: 'build', visit: { shelved: first } }];
    this.work = first.work;
  }

  get mode() {
    return this.places[this.at].mode;
  }

  get shelved() {
    return this.places[this.at].visit.shelved;
  }

  /** Another tab has changed it. */
  get outdated() {
    return this.work !== this.shelved.work;
  }

  edit(change: Partial<Scene>) {
    const { scene, past } = this.work;
    this.keep({ scene: { ...scene, ...change }, past: [...past, scene], future: [] });
  }

  undo() {
    const { scene, past, future } = this.work;
    this.keep({ scene: past[past.length - 1], past: past.slice(0, -1), future: [...future, scene] });
  }

  redo() {
    const { scene, past, future } = this.work;
    this.keep({ scene: future[future.length - 1], past: [...past, scene], future: future.slice(0, -1) });
  }

  go(mode: string, shelved = this.shelved) {
    const visit = shelved === this.shelved ? this.places[this.at].visit : { shelved };
    this.places = [...this.places.slice(0, this.at + 1), { mode, visit }];
    this.travel(1);
  }

  travel(steps: number) {
    const before = this.shelved;
    this.at += steps;
    if (this.shelved !== before) this.reload();
  }

  reload() {
    this.work = this.shelved.work;
  }

  /** A change to a bundled scenario, or to one that another tab has changed, makes a new one. */
  private keep(work: Work) {
    const { own } = this.shelved;
    if (own && !this.outdated) {
      this.work = this.shelved.work = work;
      return;
    }
    this.work = own ? { ...work, scene: { ...work.scene, name: `${work.scene.name} (copy)` } } : work;
    this.places[this.at].visit.shelved = { work: this.work, own: true };
    this.library.push(this.shelved);
  }
}
