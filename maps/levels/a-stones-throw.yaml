hotfoot: 1
name: A stone's throw
notes: >-
  An ogre watches the only way out. Throw a stone over the water to draw him there, and walk round by
  the south while he looks.
map:
  rows: |
    #####################
    #...~~~...###########
    #...~~~...........###
    #...~~~...#######.###
    ##.##############.###
    ##.############...###
    #...###########.#####
    #...###########.#####
    #...#########.....###
    ##.##########.....###
    ##........###.....###
    #########.........###
    ##############.######
    ##########.....######
    ###########.#########
    ###########>#########
rules: {maxRounds: 40, roundsWithoutGain: 40, earshotFeet: 180}
groups:
  - name: You
    side: party
    plan: advance
    slipBy: true
    figures:
      - {name: Thief, at: [2, 2], move: 10, lures: 2, listen: 5}
  - name: Doorkeeper
    side: foes
    plan: patrol
    wits: dim
    route: [[14, 12]]
    figures:
      - {name: Ogre, at: [14, 12], move: 9, listen: 0}
