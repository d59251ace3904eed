hotfoot: 1
name: "Lesson: slits and cover"
notes: >-
  Three goblins shoot from behind slits, which add 5 to their armour class and let them duck. The party cannot get at
  them, so it shoots in passing and presses on. Turn the rule of cover off, and see what the slits are worth.
map:
  rows: |
    ##########################
    ########..........########
    ########.###.###..########
    ###...................####
    ##.....................###
    >........................>
    ##.....................###
    ###...................####
    ##########################
  doors:
    - {line: [8, 3, 9, 3], kind: slit}
    - {line: [12, 3, 13, 3], kind: slit}
    - {line: [16, 3, 18, 3], kind: slit}
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: advance
    route: [[25, 5]]
    figures:
      - {name: Ranger, at: [3, 5], move: 4, spot: 2, hp: 8, armourClass: 13, attack: 3, missile: {range: 100}}
      - {name: Elf, at: [2, 5], move: 4, spot: 2, hp: 7, armourClass: 13, attack: 3, missile: {range: 100}}
      - {name: Thief, at: [1, 5], move: 4, hp: 7, armourClass: 13, attack: 2, missile: {range: 60}}
  - name: Goblins
    side: foes
    plan: guard
    morale: 10
    figures:
      - &goblin {name: Goblin 1, at: [8, 2], disposition: ambushing, move: 9, hp: 3, armourClass: 13, attack: 2, missile: {range: 80}}
      - {<<: *goblin, name: Goblin 2, at: [12, 2]}
      - {<<: *goblin, name: Goblin 3, at: [16, 2]}
