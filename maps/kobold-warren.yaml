hotfoot: 1
name: The kobold warren
notes: >-
  A kobold dies to one good blow, so these would rather not stand for one. The party's torches give
  them time to wake. They sling stones from the dark beyond the pool, give ground while there is any, and
  all pick on whoever has the least armour. Set their wits to dim and compare the odds: the same eight
  kobolds then run onto the swords.
map:
  light: dark
  rows: |
    ##################################
    ###########.....########.....#####
    ##########..,,...................>
    #########...~~~,..######.....#####
    ######.....~~~~~...#######.#######
    ######.##..,~~~~....######.#######
    #....#.##...,~~~..#..,,.....######
    >.......,....~~~.....,,..#...#####
    #....#.##....~~~,...####.....#####
    ######.##..#.,~~~...######.#######
    ######.......,~~,..#######.#######
    #########.....,,,...........######
    ###########.......########.#######
    ##########################>#######
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: advance
    route: [[12, 7], [26, 7], [33, 2]]
    pace: creep
    retreatAt: 0.5
    figures:
      - {name: Fighter, at: [4, 7], move: 9, clanks: true, hp: 12, armourClass: 16, attack: 2, damage: 1d8+1}
      - {name: Cleric, at: [3, 7], move: 9, light: 30, clanks: true, hp: 10, armourClass: 15, attack: 1, damage: 1d6}
      - {name: Thief, at: [3, 6], move: 12, spot: 2, hp: 8, armourClass: 13, attack: 2, damage: 1d6, missile: {range: 80}}
      - {name: Wizard, at: [2, 7], move: 12, light: 30, hp: 6, armourClass: 10, damage: 1d4, missile: {range: 30}}
  - name: Kobolds
    side: foes
    plan: guard
    nature: disciplined
    wits: clever
    morale: 8
    figures:
      - {name: Kobold, count: 8, at: [19, 7], move: 9, darkvision: 60, hp: 1d4, armourClass: 12, damage: 1d4, missile: {range: 60}}
