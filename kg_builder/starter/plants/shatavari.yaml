name: shatavari
kind: crop
category: herb
scientific_name: Asparagus racemosus
aliases: [satavar, satawar]
facts:
  description: Shatavari is a thorny perennial climber grown for its medicinal tuberous roots.
  planting_method: To grow shatavari, transplant seedlings on ridges about 60 cm apart with the monsoon in light, manured soil, and stake them. Dig the roots after 18–24 months, then peel and dry them.
