name: tree of heaven
kind: weed
category: woody weed
scientific_name: Ailanthus altissima
aliases: [ailanthus]
facts:
  description: Tree of heaven is a fast, invasive tree and the favourite host of spotted lanternfly.
  symptoms: Tree of heaven has long leaves of many smooth-edged leaflets, each with a notch or two at the base, that smell rank when crushed. Sumac and walnut leaflets are toothed.
  control: Do not simply cut down tree of heaven, as it then suckers widely. Treat the standing tree with triclopyr or glyphosate in mid to late summer, following the label, and fell it once dead. Pull seedlings while tiny.
