hotfoot: 1
name: Hot foot
notes: >-
  Run for the flag. Green cells are sure; amber ones take the dice. Each sack that you take scores,
  and slows you by 1.
map:
  rows: |
    ###################
    #....########.....#
    #.................#
    #....########.....#
    ###############.###
    ###############.###
    ###.....####......#
    ###...............#
    ###.....####..,,..#
    ####.##############
    ####.#####.....####
    ####...........##>#
    ##########........#
    ###################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [10, 2], move: 9}
  - name: Kobolds
    side: foes
    plan: pursue
    wits: dim
    patience: 40
    figures:
      - {name: Kobold, count: 3, at: [1, 2], move: 6}
