hotfoot: 1
name: Hot foot
notes: >-
  Run for the flag.
map:
  rows: |
    #################
    #...#####...#####
    #...............#
    #...#####...###.#
    ###############.#
    ###########.....#
    #>..............#
    ###########.....#
    ###########.....#
    ###########.....#
    #################
groups:
  - name: You
    side: party
    figures:
      - {name: Thief, at: [6, 2], move: 9}
  - name: Kobolds
    side: foes
    wits: dim
    figures:
      - {name: Kobold, count: 2, at: [1, 2], move: 6}
