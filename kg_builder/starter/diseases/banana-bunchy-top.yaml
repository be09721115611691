name: banana bunchy top
kind: disease
category: virus
aliases: [bunchy top, bunchy top virus, BBTV]
hosts: [{text: banana, credit: Plant Stress Ontology}]
facts:
  description: Bunchy top is the most serious virus disease of banana.
  symptoms:
    - New leaves are short, narrow and upright, bunched at the top, with yellow edges.
    - Dark green dots and dashes run along the veins and leaf stalks.
    - Plants are stunted and seldom fruit.
  cause: Bunchy top is caused by a virus spread by the banana aphid and in infected suckers.
  prevention: Plant virus-tested, tissue-cultured plants and inspect them often.
  treatment: Bunchy top has no cure, so kill the aphids on the plant, then destroy the whole clump, and report it where required.
relations:
  caused_by: [{text: Banana bunchy top virus, credit: Plant Stress Ontology}]
  spread_by: [aphid]
  controlled_by: [sanitation]
