hotfoot: 1
name: The long night
notes: >-
  Seasoned heroes, and there is talk of a wizard, whose spell takes a whole huddle. Throw your one pot of oil early,
  while they are in a queue. A kobold ordered to a cell falls back there, and waits again.
map:
  light: dark
  rows: |
    #############
    #.....###...#
    #...........#
    #..h..###...#
    #o#.#######o#
    #.#.######..#
    #.|......|..#
    #.######.#..#
    #..#####.#..#
    #..|.....|..#
    #..#.#####..#
    ####....#####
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
      - {name: Granny, icon: kobold, at: [11, 2], disposition: vigilant, size: small, move: 6, darkvision: 60, hp: 2, damage: 1d2}
