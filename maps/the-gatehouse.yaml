hotfoot: 1
name: The gatehouse
notes: >-
  Hobgoblins are disciplined, so someone is always awake. If the sentries see the party on the bridge
  in time, one runs to the barracks and the rest line the gate.
map:
  light: dark
  rows: |
    ####################################
    #.....,.~~~~~#######################
    #..#....~~~~~#######.....###......##
    #.......~~~~~#######..*..###......##
    #..,....~~~~~##...##.....'.'...*..##
    #.......~~~~~##...##.....###......##
    >................*'......###########
    #.......~~~~~##...##.....###########
    #.#.....~~~~~##...##h...h###########
    #....,..~~~~~#########.#############
    #...#...~~~~~#########.....#########
    #.......~~~~~#############.#########
    ##########################>#########
groups:
  - name: Raiders
    side: party
    plan: advance
    route: [[8, 6], [22, 6], [26, 12]]
    pace: creep
    entry: wary
    figures:
      - {name: Thief, at: [3, 10], move: 12, listen: 2, spot: 2, sneak: 4, darkvision: 30}
      - {name: Elf, at: [2, 10], move: 12, listen: 2, spot: 2, sneak: 4, darkvision: 60}
      - {name: Dwarf, at: [1, 10], move: 9, sneak: 3, darkvision: 60}
  - name: Sentries
    side: foes
    plan: guard
    nature: disciplined
    figures:
      - {name: Hobgoblin 1, at: [22, 6], move: 9, darkvision: 60, clanks: true}
      - {name: Hobgoblin 2, at: [23, 3], move: 9, darkvision: 60, clanks: true}
      - {name: Hobgoblin 3, at: [24, 3], move: 9, darkvision: 60, clanks: true}
  - name: Barracks
    side: foes
    plan: guard
    nature: undisciplined
    figures:
      - {name: Orc, count: 4, at: [31, 3], move: 9, darkvision: 60}
