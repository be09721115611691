name: june beetle
kind: pest
category: insect
scientific_name: Phyllophaga
aliases: [june bug]
facts:
  description: June beetles are stout brown or green beetles whose larvae are white grubs. Brown kinds fly to lights on early summer nights.
  symptoms: Brown June beetles chew tree and rose leaves at night, and green ones feed on ripe, soft fruit by day.
  control: Adult June beetles seldom need control. Knock them into soapy water, pick fruit promptly, and treat the lawn only if grubs are damaging it.
