hotfoot: 1
name: A stone's throw
notes: >-
  Two orcs hold the only way out. Throw a stone across the chasm to draw them there, then walk round
  the other way. Do not be seen.
map:
  rows: |
    ###################
    #...~~~...#########
    #...~~~.........###
    #...~~~...#####.###
    ##.############.###
    ##.############.###
    #...###########...#
    #...###########...#
    #...###########...#
    ##.#####...#####.##
    ##...............##
    ########...##.#####
    #############.#####
    #############>#####
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [2, 2], move: 10, lures: 2, sneak: 5, listen: 5}
  - name: Orcs
    side: foes
    plan: pursue
    wits: dim
    patience: 40
    figures:
      - {name: Orc, count: 2, at: [16, 7], move: 9}
