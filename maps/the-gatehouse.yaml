hotfoot: 1
name: The gatehouse
notes: >-
  Hobgoblins are disciplined, and a brazier lights the far end of their bridge. The sentry who sees the
  raiders pass it wakes the others, runs to the barracks, and lines the gate with all who can get there.
  Creeping gives them the time. Try a rush, or a bold entry.
map:
  light: dark
  rows: |
    ##########################################
    #.....,.~~~~~~~~~~~#######################
    #..#....~~~~~~~~~~~#######.....###......##
    #.......~~~~~~~~~~~#######.....###......##
    #..,....~~~~~~~~~~~##...##.....'.'...*..##
    #......*~~~~~~~~~~~##...##.....###......##
    >........................'.....###########
    #.......~~~~~~~~~~~##...##.....###########
    #.#.....~~~~~~~~~~~##...##h...h###########
    #....,..~~~~~~~~~~~#########.#############
    #...#...~~~~~~~~~~~#########.....#########
    #.......~~~~~~~~~~~#############.#########
    ################################>#########
groups:
  - name: Raiders
    side: party
    plan: advance
    route: [[8, 6], [28, 6], [32, 12]]
    pace: creep
    entry: cautious
    figures:
      - {name: Thief, at: [3, 10], move: 12, listen: 2, spot: 2, sneak: 4, darkvision: 30}
      - {name: Elf, at: [2, 10], move: 12, listen: 2, spot: 2, sneak: 4, darkvision: 60}
      - {name: Dwarf, at: [1, 10], move: 9, sneak: 3, darkvision: 60}
  - name: Sentries
    side: foes
    plan: guard
    nature: disciplined
    figures:
      - {name: Hobgoblin 1, at: [28, 6], move: 9, darkvision: 60, clanks: true, disposition: vigilant}
      - {name: Hobgoblin 2, at: [29, 3], move: 9, darkvision: 60, clanks: true}
      - {name: Hobgoblin 3, at: [30, 3], move: 9, darkvision: 60, clanks: true}
  - name: Barracks
    side: foes
    plan: guard
    nature: undisciplined
    figures:
      - {name: Orc, count: 4, at: [37, 3], move: 9, darkvision: 60}
