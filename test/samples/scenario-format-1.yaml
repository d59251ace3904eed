# A file in format 1 that uses every part of it. It is frozen: later versions must still open it.
hotfoot: 1
name: The salt store
notes: |
  Two smugglers slip past the watch.
  The dog is the danger.
map:
  cellFeet: 5
  light: dark
  sightFeet: 60
  rows: |
    ##############
    #..*..+...h..#
    #.###S####!#.#
    #.,,..'..~...>
    #.####L###=#.#
    #............#
    ##############
  walls: [[8, 5, 8, 5.3]]
  doors: [{line: [12, 4, 13, 4], kind: portcullis, state: open, weight: 30}]
  lights: [{at: [9, 1], feet: 20}]
  picture: {x: 0, y: 0, width: 14, height: 7, src: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="}
rules:
  passThrough: 2
  diagonals: equal
groups:
  - name: Smugglers
    side: party
    plan: advance
    then: flee
    pace: creep
    route: [[1, 5], [12, 3]]
    figures:
      - {name: Porter, at: [1, 2], move: 9, load: {points: 3, kind: loot}, light: 30}
      - {name: Lookout, at: [1, 1], move: 12, gait: rolled, darkvision: 30, clanks: false}
  - name: Watch
    side: foes
    plan: guard
    wits: clever
    atFork: give-up
    trigger: [11, 3]
    figures:
      - {name: Guard, count: 2, at: [12, 1], move: 9, post: [10, 1], hp: 1d6+1, missile: {range: 60, damage: 1d4}}
      - {name: Dog, at: [8, 1], move: 15, disposition: asleep, hungry: true}
