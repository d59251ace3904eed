hotfoot: 1
name: "Lesson: orders"
notes: >-
  At the alarm the runner fetches the ogre, while the spearmen hold the doorway. Each order fires once, when its group knows
  that the moment has come. Take the runner's order away, and the ogre mostly sleeps through it.
map:
  rows: |
    ####################################
    ##########.#......#########.....####
    ##....####.#......#########......###
    >..........'......+.......+......###
    ##....####.#......#########.....####
    ##########.#......##################
    ####################################
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: advance
    route: [[15, 3]]
    figures:
      - {name: Fighter, at: [3, 3], move: 6, hp: 14, armourClass: 16, attack: 3, damage: 1d8}
      - {name: Dwarf, at: [2, 3], move: 6, hp: 12, armourClass: 15, attack: 2, damage: 1d8}
      - {name: Elf, at: [1, 3], move: 6, hp: 8, armourClass: 13, attack: 2, missile: {range: 100}}
  - name: Goblins
    side: foes
    plan: guard
    morale: 10
    orders:
      - {when: start, who: [Spearman 1, Spearman 2], do: hold}
      - {when: alarm, who: Runner, do: {fetch: Ogre}}
      - {when: alarm, who: Runner, do: keep-back}
    figures:
      - &goblin {name: Spearman 1, icon: goblin, at: [12, 3], disposition: vigilant, move: 9, hp: 6, armourClass: 14}
      - {<<: *goblin, name: Spearman 2, at: [12, 2]}
      - {<<: *goblin, name: Runner, at: [15, 3], hp: 3, armourClass: 12}
  - name: Den
    side: foes
    plan: guard
    morale: 10
    figures:
      - {name: Ogre, at: [31, 3], disposition: asleep, move: 9, hp: 22, armourClass: 13, attack: 4, damage: 1d10}
