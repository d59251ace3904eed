hotfoot: 1
name: The lodger
notes: >-
  An ogre sleeps at the back. Order a kobold to fetch him: it runs as soon as it sees or hears them. He is slow to
  get up, so the rest must hold them.
map:
  light: dark
  rows: |
    #############
    #...####....#
    #...+.......#
    #...###.....#
    ##+####.#####
    ##.####.....#
    ##.########.#
    ##o###......#
    ##.###.######
    ##.o...######
    ##.#.########
    ##.#......###
    #######...###
    >.........###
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
      - {name: Granny, icon: kobold, at: [11, 2], disposition: vigilant, size: small, move: 6, darkvision: 60, hp: 2, damage: 1d2}
  - name: Lodger
    side: foes
    plan: guard
    wits: dim
    morale: 11
    figures:
      - {name: Ogre, at: [1, 1], disposition: asleep, move: 8, darkvision: 60, hp: 17, armourClass: 12, attack: 4, damage: 1d10}
