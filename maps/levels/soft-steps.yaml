hotfoot: 1
name: Soft steps
notes: >-
  Grimlocks are blind. They sense you within two cells, and hear every step that is not crept. Keep
  wide of them, and creep.
map:
  rows: |
    #################
    #...#######.....#
    #.........#.....#
    #...#.....#.....#
    #####...........#
    #.....##....##..#
    #.....##....##..#
    #...............#
    #...............#
    #...##....##....#
    #...##....##....#
    #...............#
    ########>########
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [2, 1], move: 12, sneak: 6}
  - name: Grimlocks
    side: foes
    plan: pursue
    wits: cunning
    patience: 40
    figures:
      - {name: Grimlock 1, icon: ghoul, at: [9, 6], move: 12, blind: true, blindsense: 10, listen: 6}
      - {name: Grimlock 2, icon: ghoul, at: [13, 2], move: 12, blind: true, blindsense: 10, listen: 6}
      - {name: Grimlock 3, icon: ghoul, at: [14, 10], move: 12, blind: true, blindsense: 10, listen: 6}
