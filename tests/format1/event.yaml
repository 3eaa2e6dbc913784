format: 1
event: Harbor Con 2027
tables:
  - id: friday
    name: Friday 19:00 table 3
    scenario: The Drowned Choir
    system: hack
    players: 3
    spares: 1
    house_rules: [shock]
    extras: ["deck:shock", "reference:shock"]
