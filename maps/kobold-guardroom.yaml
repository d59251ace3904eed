hotfoot: 1
name: The kobold guardroom
notes: >-
  Torchlight shows round the corner, and one kobold of the three is awake. Every round that the party
  spends on caution is a round for the kobolds to wake, arm and reach the corner by the entrance.
  It ends in a fight either way, and whoever walks into the ambush may not walk out.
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
rules:
  contact: fight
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
      - {name: Dwarf, at: [5, 7], move: 6, spot: 2, darkvision: 30, hp: 9, armourClass: 14, attack: 1, damage: 1d8}
      - {name: Thief, at: [5, 8], move: 12, listen: 2, spot: 2, sneak: 4, hp: 8, armourClass: 13, attack: 1}
      - {name: Fighter, at: [5, 9], move: 9, light: 30, clanks: true, hp: 11, armourClass: 15, attack: 1, damage: 1d8}
      - {name: Cleric, at: [5, 10], move: 9, light: 30, clanks: true, hp: 8, armourClass: 14}
  - name: Kobolds
    side: foes
    plan: guard
    nature: undisciplined
    morale: 8
    figures:
      - {name: Kobold 1, at: [14, 3], move: 6, darkvision: 60, hp: 3, attack: 1, disposition: vigilant}
      - {name: Kobold 2, at: [15, 4], move: 6, darkvision: 60, hp: 3, attack: 1, disposition: asleep}
      - {name: Kobold 3, at: [16, 4], move: 6, darkvision: 60, hp: 3, attack: 1, disposition: asleep}
