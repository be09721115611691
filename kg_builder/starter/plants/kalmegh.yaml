name: kalmegh
kind: crop
category: herb
scientific_name: Andrographis paniculata
aliases: [nilavembu, andrographis, king of bitters]
facts:
  description: Kalmegh is a very bitter annual herb grown for herbal medicine.
  planting_method: {text: "To grow kalmegh in India, sow about 400 g/ha of seed thinly in a nursery in May–June, barely covering it. Transplant at 40–45 days, 30–45 × 15–30 cm apart, into manured land. Weed twice and cut at flowering, 90–120 days later, for 2–3 t/ha of shade-dried herb.", conditions: [South Asia]}
  fertilizer: Kalmegh needs about 10–20 t of farmyard manure, 75–80 kg N, 40–75 kg P2O5 and 40–50 kg K2O per hectare. Keep half the nitrogen for 30 days after transplanting.
