hotfoot: 1
name: Hot foot
notes: >-
  Run for the flag. Green cells are sure, and amber ones take the dice. Do not stop on red hatching.
  Every sack that you take scores, but weighs you down.
map:
  rows: |
    ########################
    #......................#
    #......................#
    #......................#
    ####################...#
    ####################...#
    ##.....................#
    ##..........,,.........#
    ##..........,,.........#
    ##...###################
    ##...###################
    ##................######
    ##.....................>
    ##................######
    ########################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [8, 2], move: 10}
  - name: Kobolds
    side: foes
    plan: pursue
    wits: dim
    patience: 40
    figures:
      - {name: Kobold, count: 4, at: [1, 2], move: 6}
