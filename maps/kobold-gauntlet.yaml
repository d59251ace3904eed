hotfoot: 1
name: The kobold gauntlet
notes: >-
  Weak creatures, well prepared. At the pit the slits open fire, the portcullis drops behind the party, and burning oil
  follows whoever fell in. A runner fetches the chief. The archers take to their crawlways and wait beyond the curtain
  to do it all again, and then the foragers come home. A party that creeps mostly finds the pit. Try it at a rush.
map:
  light: dark
  rows: |
    ##############################################
    #######################################....###
    ###########...........o..........#####...*..##
    ##..#######.##.##.##.###########o#####......##
    #..,.######..........##....####h..h####%######
    #.....#####..........##.##.###h....h###.######
    >......^................##.###...*..........##
    #....######..........#####.###.....h######...>
    ##.,#######..........#####...%....h#######..##
    ##############.##.##.###########o#############
    ##############........o..........#############
    ##############################################
  doors:
    - {line: [11, 4, 12, 4], kind: slit}
    - {line: [14, 4, 15, 4], kind: slit}
    - {line: [17, 4, 18, 4], kind: slit}
    - {line: [20, 4, 21, 4], kind: slit}
    - {line: [14, 9, 15, 9], kind: slit}
    - {line: [17, 9, 18, 9], kind: slit}
    - {line: [20, 9, 21, 9], kind: slit}
  traps:
    - {name: Pit, at: [[15, 5], [15, 6], [15, 7]], damage: 2d6, holds: 2}
    - {name: Tripwire, at: [6, 6], noise: loud}
  levers:
    - {name: Gate, at: [11, 2], door: {at: [7, 6]}}
rules:
  contact: fight
groups:
  - name: Party
    side: party
    plan: advance
    route: [[45, 7]]
    figures:
      - {name: Fighter, at: [4, 6], move: 9, light: 30, clanks: true, strength: 16, hp: 16, armourClass: 16, attack: 3, damage: 1d8+1}
      - {name: Thief, at: [3, 6], move: 12, spot: 3, sneak: 4, hp: 12, armourClass: 14, attack: 2, missile: {range: 80}}
      - {name: Cleric, at: [2, 6], move: 9, light: 30, clanks: true, hp: 14, armourClass: 15, attack: 2, powers: [{name: cure, heals: 1d6+1, uses: 2}]}
      - {name: Wizard, at: [1, 6], move: 12, light: 30, hp: 11, armourClass: 13, damage: 1d4, missile: {range: 30}, powers: [{name: sleep spell, range: 60, radius: 10, sleeps: true, save: 2}]}
  - name: Archers
    side: foes
    plan: guard
    morale: 9
    trigger: &middle [[15, 4], [15, 5], [15, 6], [15, 7], [15, 8]]
    orders:
      - {when: start, do: hold}
      - {when: {enters: *middle}, who: Winchman, do: {pull: Gate}}
      - {when: {enters: &end [[19, 5], [19, 6], [19, 7]]}, who: [Kobold 1, Kobold 2], do: {fallBack: [[31, 4], [34, 4]]}}
      - {when: {enters: *end}, who: [Kobold 3, Kobold 4], do: {fallBack: [[34, 8], [35, 7]]}}
    figures:
      - &kobold {name: Kobold 1, at: [14, 3], disposition: ambushing, size: small, move: 12, darkvision: 60, hide: 5, hp: 3, damage: 1d4, missile: {range: 60}}
      - {<<: *kobold, name: Kobold 2, at: [17, 3], powers: [{name: flask of oil, range: 20, burns: 2, save: 2}]}
      - {<<: *kobold, name: Kobold 3, at: [14, 9]}
      - {<<: *kobold, name: Kobold 4, at: [17, 9]}
      - {<<: *kobold, name: Winchman, icon: kobold, at: [11, 3]}
  - name: Watch
    side: foes
    plan: guard
    orders:
      - {when: alarm, do: {fetch: Chief}}
      - {when: alarm, do: {fallBack: [35, 5]}}
    figures:
      - {<<: *kobold, name: Runner, icon: kobold, at: [20, 3], disposition: vigilant}
  - name: Chief
    side: foes
    plan: guard
    morale: 9
    orders:
      - {when: alarm, do: {fallBack: [30, 5]}}
    figures:
      - {name: Chief, icon: kobold, at: [42, 1], disposition: asleep, size: small, move: 9, darkvision: 60, hp: 9, armourClass: 14, attack: 1, attacks: 2, damage: 1d4}
  - name: Foragers
    side: foes
    plan: patrol
    route: [[37, 6]]
    arrives: 10
    figures:
      - {name: Forager, icon: kobold, count: 2, at: [43, 7], size: small, move: 12, darkvision: 60, hp: 3, damage: 1d4}
