hotfoot: 1
name: Murder holes
notes: >-
  These are better armed. A slinger behind a slit is out of reach and hard to hit, and green shows what it sees. They
  will not stand still for it, unless fire bars their way.
map:
  light: dark
  rows: |
    #############
    #######.....#
    #####.......#
    #####.##....#
    #oo...#####o#
    #.#.#######.#
    #.|.......|.#
    #.#######.#.#
    #.#######.#.#
    #.|.......|.#
    #.#.#######.#
    ###.....#####
    ######..#####
    >.......#####
    #############
rules:
  contact: fight
groups:
  - name: Hoard
    side: foes
    plan: guard
    morale: 12
    orders:
      - {when: start, do: hold}
    figures:
      - {name: Granny, icon: kobold, at: [11, 1], disposition: vigilant, size: small, move: 6, darkvision: 60, hp: 2, damage: 1d2}
