name: larkspur
kind: plant
category: flower
scientific_name: Consolida
facts:
  description: Larkspur is a poisonous, cool-season annual with tall blue spikes. Sow it directly in autumn or very early spring, as the seed needs cold soil and the seedlings dislike moving.
