hotfoot: 1
name: All together
notes: >-
  It takes all three of you to lift the portcullis, and the kobolds are too puny. Get everyone under
  it, then drop it in their faces.
map:
  rows: |
    #########################
    #....############...#####
    #...................=...#
    #....############...#...#
    #####.###############...#
    #####.################.##
    #.....#########.....##.##
    #.#############........##
    #.#.....#######.....#####
    #...###.#########.#######
    #######.######......#####
    #.......######......#####
    #.#############.#########
    #...............#########
    ###############>#########
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: Party
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [17, 2], move: 9, strength: 8}
      - {name: Fighter, at: [16, 2], move: 8, strength: 12}
      - {name: Wizard, at: [17, 3], move: 8, strength: 6}
  - name: Kobolds
    side: foes
    plan: pursue
    wits: cunning
    patience: 40
    figures:
      - {name: Kobold, count: 5, at: [1, 2], move: 8, strength: 4}
