name: nendran
kind: crop
category: fruit
aliases: [nenthran]
facts:
  description: {text: "Nendran is the plantain-type banana of Kerala and Tamil Nadu, used for chips and cooking. Plant it 2 × 2 m apart and prop it; bunches of 10–15 kg are cut at 10–12 months. Watch for pseudostem weevil.", conditions: [South Asia]}
relations:
  is_a: [banana]
