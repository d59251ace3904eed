hotfoot: 1
name: The run for the drawbridge
notes: >-
  The raid has gone wrong, and the whole garrison is coming down the hall. The party falls back to the
  doors and holds them until the first of them is down, then runs across the bailey for the portcullis and
  the bridge. Whoever is caught must turn and fight. Try a later retreatAt, and see what courage costs.
map:
  rows: |
    ############################################
    #....~~~~##............,,.....##############
    #.#..~~~~##..##...h....,,.....#..........###
    #....~~~~##..##........#......#..#..#..#.###
    #..,.~~~~##....,,.............'..........###
    #....~~~~###...,,...##........#............#
    >...................##........#............#
    #....~~~~###..................#............#
    #.#..~~~~##......#....,,......'..........###
    #....~~~~##..h...#....,,..##..#..#..#..#.###
    #..,.~~~~##...............##..#..........###
    ############################################
  doors:
    - {line: [10, 6, 10, 7], kind: portcullis, state: open}
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: fight
    wits: clever
    retreatAt: 0.25
    figures:
      - {name: Fighter, at: [33, 5], move: 9, clanks: true, hp: 18, armourClass: 16, attack: 3, damage: 1d8+1}
      - {name: Dwarf, at: [33, 7], move: 9, hp: 16, armourClass: 15, attack: 2, damage: 1d8, spikes: 1}
      - {name: Cleric, at: [32, 6], move: 9, clanks: true, hp: 14, armourClass: 15, attack: 1, damage: 1d6}
      - {name: Thief, at: [31, 6], move: 12, hide: 4, hp: 10, armourClass: 13, attack: 2, damage: 1d6, missile: {range: 80}}
  - name: Orcs
    side: foes
    plan: fight
    then: pursue
    morale: 11
    figures:
      - {name: Orc chief, at: [40, 6], move: 6, hp: 18, armourClass: 15, attack: 3, damage: 1d10}
      - {name: Orc, count: 14, at: [42, 6], move: 6, hp: 1d8+1, armourClass: 13, attack: 1, damage: 1d8}
