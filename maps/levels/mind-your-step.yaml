hotfoot: 1
name: Mind your step
notes: >-
  The kobolds listen behind their traps. Creep, and you look twice before each step; run, and you do not look at
  all. The portcullis is too heavy to lift, so find its winch.
map:
  rows: |
    #######################
    #...#######...#########
    #...................###
    #...###|###...#o###.###
    ######...######.###...#
    ######..........###...#
    ######...##o#######%###
    #...##o####.#######.###
    #...................###
    #...#####=#############
    #########.###..########
    #####>.........########
    #######################
  traps:
    - {name: Snare, at: [6, 2], holds: 4, noise: loud}
    - {name: Net, at: [17, 2], holds: 4, noise: loud}
    - {name: Pit, at: [16, 8], damage: 1d6, holds: 4, noise: loud}
    - {name: Second net, at: [5, 8], holds: 4, noise: loud}
  levers:
    - {name: Winch, at: [1, 8], door: {at: [9, 9], state: open}}
rules: {maxRounds: 40, roundsWithoutGain: 40}
groups:
  - name: You
    side: party
    plan: advance
    route: [[5, 11]]
    slipBy: true
    figures:
      - {name: Thief, at: [2, 2], move: 15, spot: 5, sneak: 6}
  - name: Kobolds
    side: foes
    plan: guard
    wits: cunning
    orders:
      - {when: alarm, do: {plan: pursue}}
    figures:
      - &kobold {name: Kobold 1, at: [6, 5], disposition: asleep, size: small, move: 12, listen: 6}
      - {<<: *kobold, name: Kobold 2, at: [8, 6]}
      - {<<: *kobold, name: Kobold 3, at: [13, 5], disposition: vigilant}
