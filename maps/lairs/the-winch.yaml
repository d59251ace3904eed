hotfoot: 1
name: The winch
notes: >-
  They will run the hall before a sling is loaded twice. Order a kobold to pull the lever: it drops the gate, and
  heaving that up takes time.
map:
  light: dark
  rows: |
    #############
    ######......#
    ######.##...#
    ######.######
    #...........#
    #..#.....#..#
    #...........#
    #..#.....#..#
    #..###.###..#
    #..###.###..#
    #####...#####
    #####...#####
    #####...#####
    >.......#####
    #############
  doors:
    - {line: [6, 4, 7, 4], kind: portcullis, state: open, weight: 40}
    - {line: [4, 4, 4, 5], kind: slit}
    - {line: [4, 6, 4, 7], kind: slit}
    - {line: [9, 4, 9, 5], kind: slit}
    - {line: [9, 6, 9, 7], kind: slit}
  levers:
    - {name: Winch, at: [1, 9], door: {at: [6, 3]}}
rules:
  contact: fight
groups:
  - name: Hoard
    side: foes
    plan: guard
    morale: 12
    orders:
      - {when: start, do: hold}
    figures:
      - {name: Granny, icon: kobold, at: [11, 1], disposition: vigilant, size: small, move: 6, darkvision: 60, hp: 2, damage: 1d2}
