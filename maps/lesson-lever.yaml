hotfoot: 1
name: "Lesson: lever and portcullis"
notes: >-
  The portcullis is too heavy to lift, so the nearest prisoner runs for the lever, with the orcs close behind. Move
  the lever, and see what each step is worth.
map:
  rows: |
    ############################
    ################.....#######
    #....###########.....#######
    #..........................>
    #....###########.....#######
    ################.....#######
    ############################
  doors:
    - {line: [22, 3, 22, 4], kind: portcullis, weight: 60}
  levers:
    - {name: Gate, at: [17, 1], owner: party, door: {at: [22, 3], state: open}}
groups:
  - name: Prisoners
    side: party
    plan: flee
    figures:
      - {name: Thief, at: [10, 3], move: 9}
      - {name: Dwarf, at: [9, 3], move: 9}
  - name: Orcs
    side: foes
    plan: pursue
    figures:
      - {name: Orc, count: 2, at: [1, 3], move: 9}
