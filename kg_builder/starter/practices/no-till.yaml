name: no-till
kind: practice
category: soil care
aliases: [no till, no-dig, no dig, zero tillage, zero till, conservation tillage, sheet mulching, lasagna gardening, 免耕]
facts:
  description: No-till is growing crops without ploughing or digging, leaving residues on the surface.
  uses:
    - No-till cuts erosion, fuel and labour, and keeps moisture and soil life.
    - Zero tillage sows wheat, gram, lentil or maize straight into moist paddy stubble with a special drill. The method saves diesel and a week or more of time, and fewer Phalaris seeds sprout. Sow while the soil is a little wetter than for ploughing, and clear any green weeds first.
  planting_method:
    - To start a no-dig bed, cover the ground with cardboard and 10–15 cm of compost and plant into that.
    - On no-till fields, sow through the stubble with a zero-till drill.
    - To start a no-dig bed, lay cardboard over mown grass or weeds, cover it with 10–15 cm (4–6 in) of compost and plant straight into that. Add 2–3 cm (1 in) of compost each year without turning the soil, and pull any perennial weeds that push through.
  soil: No-till soil improves over 3–5 years, but warms more slowly in spring.
  fertilizer: Top up no-dig beds with 2–5 cm of compost each year.
  weeds: Clear perennial weeds before going no-till, and then rely on mulch, cover crops and rotation.
