name: pr 126
kind: crop
category: cereal
facts:
  description: {text: "PR 126 is an early Punjab paddy with long, slender grain, about 102 cm tall. The variety matures about 93 days after transplanting, yields around 30 quintals per acre and needs less water than longer kinds.", conditions: [South Asia]}
  planting_time: {text: "In Punjab, the sowing time of the PR 126 nursery is from late May to about 20 June. Transplant when the seedlings are 25–30 days old, by mid-July; older seedlings head early and yield less.", conditions: [South Asia]}
  fertilizer: {text: "Give PR 126 paddy about 90 kg urea per acre in three equal splits, at one, three and five weeks after transplanting. The last split comes earlier than in other varieties because the crop is short.", conditions: [South Asia]}
  harvest: {text: "The maturity time of PR 126 paddy is about 93 days after transplanting, or 123 days from sowing. Stop irrigating two weeks before harvest.", conditions: [South Asia]}
relations:
  is_a: [rice]
