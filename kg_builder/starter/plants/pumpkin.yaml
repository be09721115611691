name: pumpkin
kind: crop
category: vegetable
aliases: [kaddu, kashiphal, kumra, कद्दू, zapallo, 南瓜]
facts:
  description: Pumpkins are large, hard-skinned winter squashes borne on long, trailing vines.
  seed_rate: 2–6 kg/ha
  plant_spacing: 90–150 cm
  row_spacing: 200–300 cm
  time_to_harvest: 90–130 days from sowing
  crop_yield: 20–45 t/ha
  height: 0.4–0.7 m, with vines several metres long
  uses: Pumpkin is used in curries, soups and pies or carved, and its seeds and flowers are edible.
  varieties:
    - Well-known pumpkins include Small Sugar, Howden, Atlantic Giant, Arka Chandan and Pusa Vishwas.
    - Pumpkins belong to three main species, Cucurbita pepo, Cucurbita maxima and Cucurbita moschata.
  fertilizer: Pumpkins typically get 60–100 kg N, 50 kg P2O5 and 50 kg K2O per hectare with plenty of manure; go by a soil test.
  pruning: For bigger pumpkins, keep two or three fruits per plant and pinch out the vine tips.
  harvest: Cut pumpkins with 8–10 cm of stalk when fully coloured and hard, before frost.
  storage: Cure pumpkins for ten days somewhere warm, then keep them dry at 10–15 °C for two to three months or more.
  toxicity: Pumpkin is safe for people and dogs, but never eat one that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  origin:
    - Pumpkin comes from the Americas, and was first domesticated in Mexico.
    - The leading producers of pumpkin today are China and India.
  planting_method: Sow two or three pumpkin seeds per spot in warm soil enriched with compost, and thin to the strongest one or two.
relations:
  is_a: [squash]
