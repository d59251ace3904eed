hotfoot: 1
name: A bush beside the path
map:
  rows: |
    ##################################################
    #..................###############################
    ##################.###h###########################
    ##################...............................>
    ##################################################
groups:
  - {name: Poacher, side: party, figures: [{name: Poacher, at: [18, 1], move: 6, hide: 4}]}
  - {name: Hounds, side: foes, figures: [{name: Hound, count: 3, at: [1, 1], move: 12, listen: 6, spot: 2}]}
