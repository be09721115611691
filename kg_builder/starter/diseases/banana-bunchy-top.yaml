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
    - Suckers form a choked rosette of stiff, brittle leaves with wavy margins, each smaller than the last.
  cause: Bunchy top is caused by a virus spread by the banana aphid and in infected suckers.
  prevention: Plant virus-tested, tissue-cultured plants and inspect them often.
  treatment:
    - Bunchy top has no cure, so kill the aphids on the plant, then destroy the whole clump, and report it where required.
    - To control bunchy top in banana, first spray the sick plant with soap solution or imidacloprid so its aphids do not scatter, then dig out the whole clump and chop it up, following the label. There is no cure. Check the field fortnightly and replant only virus-free tissue-culture plants.
relations:
  caused_by: [{text: Banana bunchy top virus, credit: Plant Stress Ontology}]
  spread_by: [aphid]
  controlled_by: [sanitation]
