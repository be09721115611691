name: nimblewill
kind: weed
category: grass weed
scientific_name: Muhlenbergia schreberi
facts:
  description: Nimblewill is a wiry, creeping perennial grass that invades shady lawns.
  symptoms: Nimblewill forms fine, grey-green patches that turn straw-coloured from autumn until late spring.
  control: Dig out the shallow-rooted patches of nimblewill, or treat them in summer with mesotrione or glyphosate, following the label, and reseed in early autumn. Crabgrass preventer does not work.
