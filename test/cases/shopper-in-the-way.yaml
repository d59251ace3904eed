hotfoot: 1
name: A shopper in the street
map:
  rows: |
    ########################
    #......................>
    #......................#
    ########################
groups:
  - {name: Thief, side: party, figures: [{name: Thief, at: [8, 1], move: 9}]}
  - {name: Watch, side: foes, figures: [{name: Guard, at: [1, 1], move: 12}]}
  - {name: Crowd, side: neutral, figures: [{name: Shopper, at: [14, 2], move: 0, disposition: distracted}]}
