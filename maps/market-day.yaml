hotfoot: 1
name: Market day
notes: >-
  A cutpurse cannot outrun the watch, but ten feet of crowd will hide her. The watch ask the stallholders
  which way she went, and send men to the gates.
map:
  sightFeet: city
  rows: |
    ######################################>>##########
    ######################################..##########
    ############..&&&&&&.####.&&&&..####......########
    ####.....###.&&&&&&&&&&&&&&&&&&.####..&&&&..h#####
    ####.###.##..&&&&&&&&&&&&&&&&&&&.....&&&&&&..#####
    ####.###.....&&&&&##&&&&&##&&&&&.##..&&&&&&....###
    #............&&&&&##&&&&&##&&&&..##...&&&&..##.###
    #............&&&&&&&&&&&&&&&&&&.............##...>
    ####.###.....&&&&&&&&&##&&&&&&&&.###.####...##...>
    ####.###.##...&&&&&&&&##&&&&&&&..###.####.&&...###
    ####..h..###..&&&&&&&&&&&&&&&...####.....&&&&.####
    ############....&&&..####.&&...#####.####.&&..####
    ###############h#########.##########h####....#####
    #########################.................##..####
    ############################################>>####
groups:
  - name: Cutpurse
    side: party
    plan: flee
    wits: clever
    figures:
      - {name: Cutpurse, at: [12, 7], move: 10, hide: 4, sneak: 4}
  - name: The watch
    side: foes
    plan: pursue
    lastSeen: [12, 7]
    figures:
      - {name: Sergeant, at: [3, 7], move: 12, spot: 3}
      - {name: Watchman, count: 3, at: [1, 6], move: 12, spot: 2}
  - name: Stallholders
    side: neutral
    figures:
      - {name: Baker, at: [13, 5]}
      - {name: Fishwife, at: [17, 5]}
      - {name: Tinker, at: [21, 9]}
      - {name: Beggar, at: [27, 6]}
      - {name: Flower seller, at: [33, 7]}
