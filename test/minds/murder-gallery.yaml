hotfoot: 1
name: The murder gallery
notes: Seed 1/27 leaves a clever fugitive shut in, with pursuers on open ground.
map:
  light: dark
  rows: |
    ##################################
    ######...........#################
    ######...........+.....###########
    #######.##.##.########.###########
    >...............,....=.....#######
    #######.##.##.########.###.#######
    ######...........+.....###.##....#
    ######...........#########.+.....#
    ##########################.##....#
    ##########################>#######
  doors:
    - {line: [7,4,8,4], kind: window}
    - {line: [10,4,11,4], kind: window}
    - {line: [13,4,14,4], kind: window}
    - {line: [7,5,8,5], kind: window}
    - {line: [10,5,11,5], kind: window}
    - {line: [13,5,14,5], kind: window}
rules: {contact: fight}
groups:
  - name: Party
    side: party
    plan: advance
    knowsMap: false
    route: [[20,4],[26,9]]
    figures:
      - {name: Fighter, at: [4,4], move: 6, strength: 16, clanks: true, hp: 12, armourClass: 16, attack: 5, damage: 1d8+3}
      - {name: Cleric, at: [3,4], move: 6, strength: 14, light: 30, clanks: true, hp: 10, armourClass: 18, attack: 4, damage: 1d6+2}
      - {name: Rogue, at: [2,4], move: 6, spot: 3, hp: 9, armourClass: 14, attack: 5, damage: 1d6+3, missile: {range: 80}}
      - {name: Wizard, at: [1,4], move: 6, hp: 7, armourClass: 12, attack: 5, damage: 1d4, missile: {range: 120, damage: 1d10}}
  - name: Archers
    side: foes
    plan: guard
    wits: clever
    nature: disciplined
    trigger: [[10,4],[13,4]]
    figures:
      - &k {name: Kobold 1, at: [7,3], post: [7,3], disposition: ambushing, move: 6, darkvision: 60, hp: 5, attack: 4, damage: 1d4+2, missile: {range: 80}}
      - {<<: *k, name: Kobold 2, at: [10,3], post: [10,3]}
      - {<<: *k, name: Kobold 3, at: [13,3], post: [13,3]}
      - {<<: *k, name: Kobold 4, at: [10,5], post: [10,5]}
      - {<<: *k, name: Kobold 5, at: [13,5], post: [13,5]}
  - name: Runner
    side: foes
    plan: guard
    figures:
      - {name: Runner, at: [22,4], disposition: vigilant, move: 6, darkvision: 60, hp: 5}
  - name: Chief
    side: foes
    plan: guard
    figures:
      - {name: Chief, at: [31,7], disposition: asleep, move: 6, darkvision: 60, hp: 27, armourClass: 15, attack: 5, damage: 1d8+3}
