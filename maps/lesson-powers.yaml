hotfoot: 1
name: "Lesson: powers"
notes: >-
  Six orcs are a hard fight for three, but for a sleep spell, a flask of oil and two cures. Each is used in place of an attack,
  where it does most good and never on a friend. Take them away one at a time, and see which the party misses most.
map:
  rows: |
    ########################
    ####.......#####.....###
    ##..........###.......##
    >......................#
    ##.....................#
    ###.........###.......##
    #####......#####.....###
    ########################
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: fight
    figures:
      - {name: Fighter, at: [6, 3], move: 6, hp: 16, armourClass: 16, attack: 3, attacks: 2, damage: 1d8}
      - {name: Cleric, at: [6, 4], move: 6, hp: 12, armourClass: 15, attack: 1, powers: [{name: flask of oil, range: 30, radius: 5, burns: 2, save: 2}, {name: cure, heals: 1d6+1, uses: 2}]}
      - {name: Wizard, at: [4, 3], move: 6, hp: 6, armourClass: 11, damage: 1d4, missile: {range: 30}, powers: [{name: sleep spell, range: 60, radius: 10, sleeps: true, save: 1}]}
  - name: Orcs
    side: foes
    plan: fight
    wits: dim
    morale: 9
    figures:
      - {name: Orc, count: 6, at: [19, 3], move: 6, hp: 1d8+1, armourClass: 13, attack: 2}
