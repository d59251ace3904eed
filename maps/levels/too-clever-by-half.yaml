hotfoot: 1
name: Too clever by half
notes: >-
  Two ways out, and clever kobolds who will be at the near one before you. You have a spike, caltrops
  and two stones. Use what you have learnt.
map:
  rows: |
    #########################
    #.......#########.....###
    #.....................###
    #.......####.####.....###
    ##.#########.####.....###
    ##.#########.######'#####
    ##.......,,,.######.#####
    #####.......###.........#
    ######.###..###.h.#.#...#
    ######>########.........#
    ################.########
    #########.....##.########
    #########...,....########
    #########.....###########
    ##########.##############
    #######>...##############
    #########################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [17, 2], move: 9, hide: 4, sneak: 4, spikes: 1, obstacles: 1, lures: 2}
  - name: Kobolds
    side: foes
    plan: pursue
    wits: clever
    patience: 40
    figures:
      - {name: Kobold, count: 6, at: [7, 2], move: 9, force: 1, greedy: true}
