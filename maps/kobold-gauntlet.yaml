hotfoot: 1
name: The kobold gauntlet
notes: >-
  Weak creatures, well prepared. A tripwire sends the runner for the chief. At the pit the slits open fire, and the
  portcullis drops behind the party. Then the archers take to their crawlways, and wait behind the curtain to do it
  all again, while the foragers come home. Try the party at a creep, and at a rush.
map:
  light: dark
  rows: |
    ######################################
    ###############################....###
    ##########...........o....####...*..##
    ###...####.##.##.##.#####o####......##
    ##..,..###.##.##.##.####....###%######
    >......#.^...........##......##.######
    #.....,..^...........%...*..........##
    ##.,...######.##.##.###......#####...>
    ###...#######.##.##.####....######..##
    #############........o...o############
    ######################################
  doors:
    - {line: [10, 5, 11, 5], kind: slit}
    - {line: [13, 5, 14, 5], kind: slit}
    - {line: [16, 5, 17, 5], kind: slit}
    - {line: [19, 5, 20, 5], kind: slit}
    - {line: [13, 7, 14, 7], kind: slit}
    - {line: [16, 7, 17, 7], kind: slit}
    - {line: [19, 7, 20, 7], kind: slit}
  traps:
    - {name: Tripwire, at: [7, 6], noise: loud}
    - {name: Pit, at: [[15, 5], [15, 6]], damage: 1d6, holds: 2}
    - {name: Oil jar, at: [22, 6], area: [[22, 6], [21, 6], [23, 6]], burns: 2}
  levers:
    - {name: Winch, at: [10, 3], door: {at: [9, 5]}}
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: advance
    route: [[37, 7]]
    figures:
      - {name: Fighter, at: [5, 6], move: 9, clanks: true, strength: 16, hp: 14, armourClass: 16, attack: 2, damage: 1d8+1}
      - {name: Thief, at: [4, 6], move: 12, spot: 3, sneak: 4, hp: 9, armourClass: 13, attack: 1, missile: {range: 80}}
      - {name: Cleric, at: [3, 6], move: 9, light: 30, clanks: true, hp: 11, armourClass: 15, attack: 1, powers: [{name: cure, heals: 1d6+1, uses: 2}]}
      - {name: Wizard, at: [2, 6], move: 12, light: 30, hp: 8, armourClass: 12, damage: 1d4, missile: {range: 30}, powers: [{name: sleep spell, range: 60, radius: 10, sleeps: true, save: 2}]}
  - name: Archers
    side: foes
    plan: guard
    morale: 9
    trigger: [[15, 5], [15, 6]]
    orders:
      - {when: start, do: hold}
      - {when: {enters: [[15, 5], [15, 6]]}, who: Winchman, do: {pull: Winch}}
      - {when: {enters: [[17, 5], [17, 6]]}, who: [Kobold 1, Kobold 2], do: {fallBack: [[24, 4], [27, 4]]}}
      - {when: {enters: [[17, 5], [17, 6]]}, who: [Kobold 3, Kobold 4], do: {fallBack: [[24, 8], [27, 8]]}}
    figures:
      - &kobold {name: Kobold 1, at: [13, 4], disposition: ambushing, size: small, move: 12, darkvision: 60, hide: 5, hp: 3, attack: 1, damage: 1d4, missile: {range: 60}}
      - {<<: *kobold, name: Kobold 2, at: [16, 4], powers: [{name: flask of oil, range: 20, radius: 5, burns: 2, save: 3}]}
      - {<<: *kobold, name: Kobold 3, at: [13, 7]}
      - {<<: *kobold, name: Kobold 4, at: [16, 7]}
      - {<<: *kobold, name: Winchman, icon: kobold, at: [10, 4]}
  - name: Watch
    side: foes
    plan: guard
    orders:
      - {when: alarm, do: {fetch: Chief}}
    figures:
      - {<<: *kobold, name: Runner, icon: kobold, at: [26, 6], disposition: distracted}
  - name: Chief
    side: foes
    plan: guard
    morale: 9
    figures:
      - {name: Chief, icon: kobold, at: [34, 1], disposition: asleep, size: small, move: 9, darkvision: 60, hp: 11, armourClass: 14, attack: 2, attacks: 2, damage: 1d4}
  - name: Foragers
    side: foes
    plan: guard
    arrives: 8
    figures:
      - {name: Forager, icon: kobold, count: 2, at: [35, 7], disposition: vigilant, size: small, move: 12, darkvision: 60, hp: 3, damage: 1d4}
