hotfoot: 1
name: The goblin ambush
notes: >-
  Goblins with bows lie in the thickets on both sides of the road, and hold their arrows until the party
  is between them. One sharp eye can spoil it. Change the ranger's spot or the goblins' hide, and see what
  the first volley is worth.
map:
  rows: |
    ######################################
    ####...##....##...,,..##....###...####
    ##.......#.....,..h,....h,.....#....##
    #...#.......#..,,..,....,,..#........#
    #.....,,.............,,.........,,...#
    #....................................#
    >....................................>
    #....................................#
    #..,,.....#......,,.......,,....#....#
    #.....#.......,,..,,.....,,...#.....##
    ###.......##...,...h,...h,.......#..##
    #####...####..##...,,..##...###...####
    ######################################
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: advance
    route: [[37, 6]]
    figures:
      - {name: Ranger, at: [4, 6], move: 12, spot: 2, hp: 9, armourClass: 14, attack: 2, damage: 1d6, missile: {range: 100}}
      - {name: Fighter, at: [3, 6], move: 9, clanks: true, hp: 12, armourClass: 16, attack: 2, damage: 1d8+1}
      - {name: Cleric, at: [2, 6], move: 9, clanks: true, hp: 9, armourClass: 15, attack: 1, damage: 1d6}
      - {name: Wizard, at: [1, 6], move: 12, hp: 5, armourClass: 10, damage: 1d4, missile: {range: 30}}
  - name: Goblins
    side: foes
    plan: guard
    trigger: [[21, 5], [21, 6], [21, 7]]
    morale: 8
    figures:
      - {name: Goblin 1, at: [18, 2], disposition: ambushing, move: 9, hide: 5, hp: 1d6+1, armourClass: 13, attack: 1, missile: {range: 80}}
      - {name: Goblin 2, at: [24, 2], disposition: ambushing, move: 9, hide: 5, hp: 1d6+1, armourClass: 13, attack: 1, missile: {range: 80}}
      - {name: Goblin 3, at: [19, 10], disposition: ambushing, move: 9, hide: 5, hp: 1d6+1, armourClass: 13, attack: 1, missile: {range: 80}}
      - {name: Goblin 4, at: [24, 10], disposition: ambushing, move: 9, hide: 5, hp: 1d6+1, armourClass: 13, attack: 1, missile: {range: 80}}
