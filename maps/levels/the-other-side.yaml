hotfoot: 1
name: The other side
notes: >-
  Now you are the goblins, and a halfling is loose in your cellar. Pick a goblin to move it alone.
  Split up at the forks, and search barrels from the next cell.
map:
  rows: |
    ###################
    #....######h....h##
    #................##
    #....####.#h.....##
    #########.####.####
    ####h........#.####
    ####....####.#.####
    ####h..h####.....h#
    ############......#
    ############h....h#
    ###################
rules: {maxRounds: 15}
groups:
  - name: Burglar
    side: party
    plan: flee
    figures:
      - {name: Halfling, at: [9, 2], move: 9, hide: 3}
  - name: Goblins
    side: foes
    plan: pursue
    wits: clever
    figures:
      - {name: Goblin, count: 6, at: [2, 2], move: 7, spot: 2}
