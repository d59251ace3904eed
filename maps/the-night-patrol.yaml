hotfoot: 1
name: The night patrol
notes: >-
  Two guards walk the cloister with a lantern. The burglars see in the dark, and wait for the light
  to pass before they cross to the postern. One careless step will be heard.
map:
  light: dark
  rows: |
    ################################
    #####......................#####
    #####.########.###########.#####
    #####.#h.....#.#.........#.#####
    >..##.#......'.'...#.#...#.#####
    ##.##.#......#.#.........#.##..>
    ##....########.#####.#####....##
    #####.#......#.#.........#.#####
    #####.'..,,..#.#..~~~~~..#.#####
    #####.#.....h#.#h.......h#.#####
    #####.########.###########.#####
    #####......................#####
    ################################
groups:
  - name: Burglars
    side: party
    plan: advance
    route: [[5, 6], [14, 11], [26, 7], [31, 5]]
    pace: creep
    slipBy: true
    figures:
      - {name: Thief, at: [2, 5], move: 12, sneak: 5, listen: 3, hide: 4, darkvision: 60}
      - {name: Elf, at: [2, 4], move: 12, sneak: 5, listen: 2, hide: 3, darkvision: 60}
  - name: Patrol
    side: foes
    plan: patrol
    route: [[5, 1], [5, 11], [26, 11], [26, 1]]
    figures:
      - {name: Guard 1, at: [22, 1], move: 9, light: 20, clanks: true}
      - {name: Guard 2, at: [23, 1], move: 9, clanks: true}
