hotfoot: 1
name: The narrows
notes: >-
  Villagers are coming for the hoard, and nobody knows which way round they will go. A hero in a pit is easy to hit,
  so have spears close by.
map:
  light: dark
  rows: |
    #############
    ########....#
    ###.........#
    ###..###....#
    ###..########
    ###......####
    ####.....####
    ######.######
    ##..........#
    #..########.#
    #..########.#
    ##.......,..#
    ######..#####
    >.......#####
    #############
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
