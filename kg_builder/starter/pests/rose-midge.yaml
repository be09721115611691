name: rose midge
kind: pest
category: insect
scientific_name: Dasineura rhodophaga
hosts: [rose]
facts:
  description: The rose midge is a tiny fly whose maggots feed in shoot tips.
  symptoms: Tiny buds and shoot tips bend, blacken and wither, so that a healthy bush has no flowers.
  treatment: Cut off and bin affected tips every few days, and cover the soil beneath to stop the maggots pupating.
