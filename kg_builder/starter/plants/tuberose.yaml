name: tuberose
kind: plant
category: flower
scientific_name: Agave amica
aliases: [rajnigandha, rajanigandha, sampangi, nishigandha]
facts:
  description: Tuberose is a bulbous perennial grown for spikes of waxy, strongly scented white flowers.
  planting_method: {text: "To grow tuberose in India, plant 25–30 g bulbs about 5 cm deep at 30–45 × 20 cm, in February–April in the north or June–July in the south. Water weekly. Flowering starts in three months and the crop lasts two to three years.", conditions: [South Asia]}
  varieties: {text: "In India, single tuberoses for loose flowers and perfume include Prajwal, Shringar and Arka Nirantara; doubles for cut spikes include Suvasini and Vaibhav.", conditions: [South Asia]}
  fertilizer: Tuberose needs about 25 t of farmyard manure and up to 200 kg each of N, P2O5 and K2O per hectare a year. Apply the nitrogen in thirds, at planting and at 60 and 90 days.
  pests:
    - Stunted, yellow tuberose with galled roots has nematodes. Plant clean bulbs in fresh land, and apply neem cake with Pochonia or Purpureocillium, following the label.
    - For thrips, aphids and bud borer on tuberose, remove damaged spikes and spray neem oil, or spinosad for heavy attacks, following the label.
  origin: Tuberose comes from Mexico, and is widely grown in India for garlands, cut flowers and perfume.
  diseases: For stem rot in tuberose, with white threads and mustard-like bodies at the base, remove affected clumps, reduce watering and drench with hexaconazole or apply Trichoderma, following the label.
  yield: Single tuberose gives about 12–15 t/ha of loose flowers a year. Pick full buds early each morning; cut spikes for the vase when the lowest pair of florets opens.
  weeds: For weed control in tuberose or gladiolus, apply pendimethalin just after planting, before shoots emerge, following the label. Hand-weed monthly and earth up as spikes form.
  propagation: Lift tuberose bulbs once the leaves dry, separate them and rest them in shade for four to six weeks before replanting. Freshly dug bulbs give leaves but few flowers.
  symptoms: Tuberose that does not flower usually has bulbs that are too small or have already bloomed, or too little sun and warmth. Plant bulbs at least 2 cm across and allow three to four hot months.
