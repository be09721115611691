name: potassium nitrate
kind: input
category: fertilizer
aliases: ["13:0:45", KNO3]
facts:
  description: Potassium nitrate (13:0:45) is a soluble fertiliser with 13% nitrogen and 45% K2O.
  fertilizer: Spray potassium nitrate (13:0:45) at 1–2 kg in 100 litres of water during flowering and boll setting in cotton, at booting in paddy and wheat, and at pod filling in pulses. The spray improves filling and helps crops through heat or a dry spell.
