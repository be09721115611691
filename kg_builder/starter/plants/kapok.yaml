name: kapok
kind: plant
category: tree
scientific_name: Ceiba pentandra
aliases: [ilavam, silk cotton tree]
facts:
  description: Kapok is a tall tropical tree whose pods give a light floss for stuffing.
  planting_method: To grow kapok, plant seedlings 7–8 m apart with the rains in drained soil. It bears from the fourth or fifth year; gather the pods as they brown, before they burst.
  reproduction: Kapok flowers open at night and are pollinated by bats. The pods burst, and the seeds are dispersed by wind in their silky floss.
