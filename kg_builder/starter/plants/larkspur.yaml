name: larkspur
kind: plant
category: flower
scientific_name: Consolida
facts:
  description: Larkspur is a poisonous, cool-season annual with tall blue spikes. Sow it directly in autumn or very early spring, as the seed needs cold soil and the seedlings dislike moving.
  planting_method: Sow larkspur direct in autumn or very early spring, lightly covered, as it germinates poorly above about 15 °C and dislikes moving. Thin to 20 cm. All parts are poisonous to people and livestock.
