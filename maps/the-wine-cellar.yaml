hotfoot: 1
name: The wine cellar
notes: >-
  There is no way out, only barrels. The halflings must hide and let the goblins run by, but these
  goblins are clever, and leave a searcher behind each round.
map:
  rows: |
    ######################################
    #......########h..h..h#######h.....h##
    #......########.......#######..#.#..##
    #...........###..#.#..'.....'.......##
    #......####.###.......###.###..#.#..##
    ###########...........###.###h.....h##
    ###############h.....h###.######.#####
    ##################.######.######.#####
    ##########h..h####.####h...h####.#####
    ##########....####.####.....####.#####
    ##########.........'.....,......'..h##
    ##########....#########.....####...###
    ##########h..h#########h...h####.#####
    ############.############.######.#####
    ############.####h.....h#.###h.....h##
    ############.............'....,,....##
    #################h.....h#####h.....h##
    ######################################
groups:
  - name: Burglars
    side: party
    plan: flee
    figures:
      - {name: Halfling 1, at: [13, 5], move: 9, hide: 4}
      - {name: Halfling 2, at: [12, 5], move: 9, hide: 4}
  - name: Goblins
    side: foes
    plan: pursue
    wits: clever
    patience: 5
    lastSeen: [11, 4]
    figures:
      - {name: Goblin, count: 8, at: [2, 2], move: 6}
