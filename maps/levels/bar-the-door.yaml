hotfoot: 1
name: Bar the door
notes: >-
  Wolves are faster than you, but cannot break a spiked door. Get through one with 3 points to spare,
  and stop just behind it.
map:
  rows: |
    #######################
    #...###################
    #..............'......#
    #...#########.##......#
    #############.##......#
    #.............#######.#
    #.###############.....#
    #............####.#####
    ############.###.....##
    #............###...#.##
    #.##############.....##
    #............#######.##
    ############.##......##
    #............##.....###
    #.#############.#######
    #...............#######
    ############.##########
    #####>.......##########
    #######################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [12, 2], move: 9, spikes: 1}
  - name: Wolves
    side: foes
    plan: pursue
    wits: cunning
    patience: 40
    figures:
      - {name: Wolf, count: 2, at: [1, 2], move: 16, gait: steady, force: 0}
