hotfoot: 1
name: The spider's lair
notes: >-
  Spiders feel footsteps through their webs, and wait in the crevices. Whether they are awake, and
  whether anyone looks up in time, decides who walks out.
map:
  light: dark
  rows: |
    ##################################
    ##########....######..,,##########
    #####.......#...###.,,,,,h########
    >......###...#.....,,..,,,,#######
    ####...####.....##,,...#.,,,######
    #####.######..####,,.......,,#####
    #####..###########h,,..,,..,,,####
    ######...#########.,,,,,,,..,h####
    ########....#####..,#,,#,,...#####
    ###########...........##,,,...####
    #############...##########,,....##
    ############################.....>
    ##################################
groups:
  - name: Party
    side: party
    plan: advance
    route: [[17, 3], [21, 4], [24, 3], [27, 7], [33, 11]]
    figures:
      - {name: Ranger, at: [4, 3], move: 12, spot: 2, listen: 2}
      - {name: Fighter, at: [3, 3], move: 9, light: 30, clanks: true}
      - {name: Wizard, at: [2, 3], move: 12, light: 30}
  - name: Spiders
    side: foes
    plan: guard
    nature: predator
    wits: dim
    trigger: [[24, 3], [24, 4]]
    figures:
      - {name: Spider 1, at: [25, 2], move: 12, blindsense: 30, hide: 5, sneak: 6, post: [25, 2]}
      - {name: Spider 2, at: [29, 7], move: 12, blindsense: 30, hide: 5, sneak: 6, post: [29, 7]}
