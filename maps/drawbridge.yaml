hotfoot: 1
name: The run for the drawbridge
notes: >-
  The raid has gone wrong: four adventurers hold the keep's hall against more orcs than they can hope to
  beat. They run when the first of them falls, across the bailey and through the gate. Whoever is caught
  must turn and fight, and buys the rest a round. Try a later retreatAt, and see what courage costs.
map:
  rows: |
    ##########################################
    #....~~~##.............,,.....############
    #.#..~~~##..##....h....,,.....#........###
    #....~~~##..##.........#......#..#..#..###
    #..,.~~~##.....,,.............#........###
    #....~~~####...,,...##........#..........#
    >.........'.........##........'..........#
    #....~~~####..................#..........#
    #.#..~~~##.......#....,,......#........###
    #....~~~##..h....#....,,..##..#..#..#..###
    #..,.~~~##................##..#........###
    ##########################################
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: fight
    retreatAt: 0.25
    figures:
      - {name: Fighter, at: [34, 6], move: 9, clanks: true, hp: 14, armourClass: 16, attack: 3, damage: 1d8+1}
      - {name: Dwarf, at: [34, 5], move: 9, hp: 12, armourClass: 15, attack: 2, damage: 1d8, spikes: 1}
      - {name: Cleric, at: [34, 7], move: 9, clanks: true, hp: 10, armourClass: 15, attack: 1, damage: 1d6}
      - {name: Thief, at: [32, 6], move: 12, hide: 4, hp: 8, armourClass: 13, attack: 2, damage: 1d6, missile: {range: 80}}
  - name: Orcs
    side: foes
    plan: fight
    then: pursue
    morale: 10
    figures:
      - {name: Orc chief, at: [38, 6], move: 9, hp: 15, armourClass: 15, attack: 3, damage: 1d10}
      - {name: Orc, count: 8, at: [39, 6], move: 9, hp: 1d8+1, armourClass: 13, attack: 1, damage: 1d8}
