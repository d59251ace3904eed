hotfoot: 1
name: Fog on the docks
notes: >-
  Ten feet of sight, and the watch hunts by ear. Two smugglers make for the boats, and the watch
  knows these alleys well enough to get there first.
map:
  sightFeet: fog
  rows: |
    ########################################
    #....#####.####.....####.######.....~~~~
    #....#####.####.###.####.######.###.~~~~
    #...............###.............###....>
    #.####.###.########.##.#####.##.###.~~~~
    #.####.###.########.##.#####.##.....~~~~
    #.####.###h######......#####.######.~~~~
    #........#######h..,,........######h~~~~
    ####.###.########..~~..###.########.~~~~
    ####.###...........~~..###.########.~~~~
    #h...######.#####......###..........~~~~
    #.##.######.#######.######.####.###.~~~~
    #.##........#######.######.####h###.~~~~
    #.####.####.....,..........########.~~~~
    #.####.####.###.######.###.########....>
    #...........###h######..............~~~~
    ########################################
groups:
  - name: Smugglers
    side: party
    plan: flee
    wits: clever
    figures:
      - {name: Smuggler, at: [8, 8], move: 9, hide: 3, lures: 1}
      - {name: Thief, at: [8, 7], move: 9, hide: 3, load: {points: 2, kind: loot}}
  - name: The watch
    side: foes
    plan: pursue
    wits: clever
    lastSeen: [7, 7]
    figures:
      - {name: Guard, count: 4, at: [2, 2], move: 9, clanks: true}
      - {name: Sergeant, at: [12, 3], move: 9, listen: 2, clanks: true}
