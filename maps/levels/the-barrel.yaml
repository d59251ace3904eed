hotfoot: 1
name: The barrel
notes: >-
  The way out is behind them. Get out of sight, hide in a barrel, and wait while they blunder past.
  Then go back.
map:
  rows: |
    #####################
    #>....###############
    #.................###
    #.....###########.###
    ###########h...h#.###
    ###########.......###
    ###########h....#####
    ############.########
    #.....######.########
    #.###........########
    #.###################
    #.....###...#########
    #####.......#########
    #####################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [16, 2], move: 9, hide: 5, listen: 4}
  - name: Zombies
    side: foes
    plan: pursue
    wits: dim
    patience: 40
    figures:
      - {name: Zombie, count: 4, at: [6, 2], move: 7, deaf: true}
