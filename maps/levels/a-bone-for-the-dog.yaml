hotfoot: 1
name: A bone for the dog
notes: >-
  The ham slows you by 3, and the hound is hungry. Drop it where the hound must pass. Then your hands
  are free for gold.
map:
  rows: |
    #####################
    #...#########.......#
    #...................#
    #...#########.....#.#
    ###################.#
    #########...#######.#
    ###.................#
    ###.#####...#########
    ###.#################
    ##...######...#######
    ##..................>
    ##...######...#######
    #####################
rules: {maxRounds: 40, roundsWithoutGain: 40, temptation: 6}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [14, 2], move: 10, load: {points: 3, kind: food}}
  - name: Kennel
    side: foes
    plan: pursue
    wits: dim
    patience: 40
    figures:
      - {name: Hound, at: [1, 2], move: 11, hungry: true}
