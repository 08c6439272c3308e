# A trade that only these tests have, so that they test the rules and not the built-in words.
trades:
  - id: stable
    name: {pl: Stajnia, en: Stable}
    usual: [riding]
    jobs:
      - {id: riding, name: {pl: Jazda konna, en: Riding}, pl: [jazd*]}
      - {id: riding-hack, name: {pl: Teren, en: Hack}}
    treatments:
      - {id: riding, listed: [jaz]}
      - {id: jumping, of: riding, pl: [skoki|skoków]}
      - {id: shoeing, pl: [podkuwani*|podkuć]}
      - {id: unshoeing, beats: [shoeing], pl: [rozkuwani*]}
      - {id: brushing, role: minor, pl: [czesani*]}
      - {id: full-care, parts: [shoeing, brushing], pl: [komplet]}
      - {id: check, role: vague, pl: [przegląd*]}
      - {id: limp, role: vague, else: [check], pl: [kuleje]}
    facets:
      - id: age
      - id: minutes
      - id: mount
        values: [{id: pony, pl: [kucyk*]}, {id: horse, pl: [koń|konia|koniu, ~siodło]}]
      - id: weight
        units: [{after: [kg]}]
      - id: girth
        units: [{before: [r]}, {after: [cali, '"']}]
