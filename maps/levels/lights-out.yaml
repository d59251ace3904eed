hotfoot: 1
name: Lights out
notes: >-
  The bandits see only what is lit. Douse your torch before you turn the corner, trust your elven
  eyes, and walk clear of the firelight. Peek at a corner before you step round it.
map:
  light: dark
  rows: |
    ########################
    #.......################
    #######.################
    #######.###............#
    #.....#.###...#....#...#
    #.......###............#
    #.#########............#
    #.............#....#...#
    ###########............#
    ###....................#
    ###...#.......#....#...#
    ###....................#
    ###...#................#
    ###....................#
    ####.###################
    ####..........>#########
    ########################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: advance
    slipBy: true
    figures:
      - {name: Elf, at: [2, 1], move: 10, light: 20, darkvision: 40}
  - name: East watch
    side: foes
    plan: patrol
    wits: dim
    route: [[17, 6]]
    figures:
      - {name: Bandit 1, at: [17, 6], move: 15, light: 10, listen: 0}
  - name: West watch
    side: foes
    plan: patrol
    wits: dim
    route: [[8, 12]]
    figures:
      - {name: Bandit 2, at: [8, 12], move: 15, light: 10, listen: 0}
