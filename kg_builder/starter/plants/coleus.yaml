name: coleus
kind: plant
category: herbaceous
scientific_name: Coleus scutellarioides
facts:
  description: Coleus is a tender foliage plant for part shade and moist soil. Pinch out the tips and flower spikes to keep it bushy.
  propagation: Coleus cuttings root in water in one or two weeks, and are the easiest way to keep it over winter.
  symptoms: Coleus wilts fast when dry and recovers after watering. Bleached leaves mean too much sun, and dull, leggy growth too little. Leaf drop follows nights below 10 °C, or downy mildew if there is grey fuzz underneath.
  pruning: Pinch out coleus tips and flower spikes every few weeks to keep it bushy. Frost kills it, so take cuttings or bring the pot to a bright window before nights fall below 10 °C.
  frost_tolerance: Coleus is frost tender, so sow or plant it out only after the last frost.
  shade_tolerance: Coleus tolerates shade, and suits a spot that gets only a few hours of sun.
