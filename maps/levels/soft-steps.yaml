hotfoot: 1
name: Soft steps
notes: >-
  Grimlocks are blind. They sense you within two cells, and hear every step that is not crept. Choose
  Creep before you move, and keep off the cells marked with an eye.
map:
  rows: |
    ###################
    #....######.......#
    #.............#...#
    #....#........#...#
    #####.............#
    #.....##.....##...#
    #.....##.....##...#
    #.................#
    #.................#
    #...##.......##...#
    #...##.......##...#
    #.................#
    #######.###########
    #.......###########
    #.#################
    #.........>########
    ###################
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: advance
    slipBy: true
    figures:
      - {name: Thief, at: [2, 1], move: 12, sneak: 6}
  - name: By the pillars
    side: foes
    plan: patrol
    wits: dim
    route: [[10, 6]]
    figures:
      - {name: Grimlock 1, icon: ghoul, at: [10, 6], move: 15, blind: true, blindsense: 10, listen: 6}
  - name: By the north wall
    side: foes
    plan: patrol
    wits: dim
    route: [[16, 3]]
    figures:
      - {name: Grimlock 2, icon: ghoul, at: [16, 3], move: 15, blind: true, blindsense: 10, listen: 6}
  - name: By the south wall
    side: foes
    plan: patrol
    wits: dim
    route: [[16, 10]]
    figures:
      - {name: Grimlock 3, icon: ghoul, at: [16, 10], move: 15, blind: true, blindsense: 10, listen: 6}
