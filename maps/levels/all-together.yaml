hotfoot: 1
name: All together
notes: >-
  It takes all three of you to lift the portcullis, and the kobolds are too puny. Gather at it and
  lift. The last one through stops just behind it, and drops it.
map:
  rows: |
    ###########################
    #....##############...#...#
    #.....................=...#
    #....##############...#...#
    ##.####################...#
    ##.#####################.##
    ##.......########.....##.##
    ########.########........##
    #........########.#########
    #.###############.#########
    #..........######.......###
    ##########.############.###
    #..........########.....###
    #.#################.....###
    #...................#.#####
    #####################.#####
    #####################....>#
    ###########################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: Party
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [19, 2], move: 9, strength: 8}
      - {name: Fighter, at: [18, 2], move: 8, strength: 12}
      - {name: Wizard, at: [19, 3], move: 8, strength: 6}
  - name: Kobolds
    side: foes
    plan: pursue
    wits: cunning
    patience: 40
    figures:
      - {name: Kobold, count: 3, at: [1, 2], move: 15, gait: steady, strength: 4}
