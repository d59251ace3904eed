hotfoot: 1
name: Lights out
notes: >-
  They can see your torch from anywhere, and next to nothing without it. Douse it, step out of their
  way, and trust your elven eyes.
map:
  light: dark
  rows: |
    #######################
    #...###...............#
    #.............#...#...#
    #...###...#...........#
    #######.......#...#...#
    #######...#...........#
    #######.......#...#...#
    #######...#...........#
    #######.......#...#...#
    #######...#...........#
    ###########.###########
    #>..........###########
    #######################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Elf, at: [11, 2], move: 8, light: 30, darkvision: 15, sneak: 5}
  - name: Bandits
    side: foes
    plan: pursue
    wits: dim
    patience: 40
    figures:
      - {name: Bandit, count: 3, at: [1, 2], move: 12, darkvision: 5}
