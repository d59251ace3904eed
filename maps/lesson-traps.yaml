hotfoot: 1
name: "Lesson: traps"
notes: >-
  The goblin is slower than the ranger, but it knows where its nets hang, and runs under them. Whoever rolls for speed gets
  no check for a trap. Take the nets away, or raise the ranger's spot, and see how far the goblin gets.
map:
  rows: |
    ######################################
    ##...#########......#########....#####
    #......#####..........#####........###
    #....................................>
    #......#####..........#####........###
    ##...#########......#########....#####
    ######################################
  traps:
    - {name: Net, at: [[16, 2], [16, 3], [16, 4]], holds: 1, save: 2}
    - {name: Second net, at: [25, 3], holds: 1, save: 2}
groups:
  - name: Hunter
    side: party
    plan: pursue
    figures:
      - {name: Ranger, at: [2, 3], move: 12, spot: 2}
  - name: Thief
    side: foes
    plan: flee
    figures:
      - {name: Goblin, at: [9, 3], move: 8}
