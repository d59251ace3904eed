hotfoot: 1
name: The kobold guardroom
notes: >-
  Torchlight shows round the corner, and one kobold of the three is awake. Every round that the party
  spends on caution is a round for the kobolds to wake, arm and reach the corner by the entrance.
map:
  cellFeet: 10
  light: dark
  rows: |
    ####################
    ##############.....#
    ##############.....#
    #####..............#
    #####.########.....#
    #####.########.....#
    #####.##############
    #####.##############
    ####...#############
    >......#############
    ####...#############
    ####################
groups:
  - name: Party
    side: party
    plan: advance
    route: [[17, 3]]
    pace: creep
    entry: cautious
    halt: 1
    cover: true
    scout: Dwarf
    figures:
      - {name: Dwarf, at: [5, 7], move: 6, spot: 2, darkvision: 30}
      - {name: Thief, at: [5, 8], move: 12, listen: 2, spot: 2, sneak: 4}
      - {name: Fighter, at: [5, 9], move: 9, light: 30, clanks: true}
      - {name: Cleric, at: [5, 10], move: 9, light: 30, clanks: true}
  - name: Kobolds
    side: foes
    plan: guard
    nature: undisciplined
    figures:
      - {name: Kobold 1, at: [14, 3], move: 6, darkvision: 60, disposition: vigilant}
      - {name: Kobold 2, at: [15, 4], move: 6, darkvision: 60, disposition: asleep}
      - {name: Kobold 3, at: [16, 4], move: 6, darkvision: 60, disposition: asleep}
