hotfoot: 1
name: The other side
notes: >-
  Now you are the goblins, with 5 rounds to find three burglars. Pick a goblin to move it alone, send
  some down each passage, and search barrels from the next cell.
map:
  rows: |
    #####################
    #h...h#########h...h#
    #.....#########.....#
    #....h#########h....#
    ##.###############.##
    ##.#####.....#####.##
    ##.................##
    ########.....########
    ##########.##########
    ##########.##########
    ##h....###.##########
    ##.........##########
    ##h...h##############
    #####################
rules: {maxRounds: 5, searchChance: 6}
groups:
  - name: Burglars
    side: party
    plan: flee
    together: false
    figures:
      - {name: Halfling 1, at: [2, 6], move: 6, hide: 6}
      - {name: Halfling 2, at: [18, 6], move: 6, hide: 6}
      - {name: Halfling 3, at: [10, 11], move: 6, hide: 6}
  - name: Goblins
    side: foes
    plan: pursue
    wits: clever
    figures:
      - {name: Goblin, count: 6, at: [10, 6], move: 7}
