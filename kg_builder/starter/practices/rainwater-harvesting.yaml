name: rainwater harvesting
kind: practice
category: irrigation
aliases: [rain barrel, water butt, rainwater tank]
facts:
  description: "Rainwater harvesting stores roof run-off: each millimetre of rain gives nearly a litre per m² of roof. Use a covered, opaque tank with a leaf screen and overflow. Water the soil and not the leaves of salad crops, and treat it before drinking."
  water:
    - A rain barrel raised 1.2 m (4 feet) gives only about 0.12 bar (1.7 psi), too little for ordinary drip emitters, which need about 1 bar. Over 45 m (150 feet) it works only on level or falling ground, with wide pipe, a filter and gravity-rated drip line; otherwise add a small pump.
    - To recharge a failing borewell or open well, lead field runoff through a silt trap into a filter pit of stones, gravel and sand beside it. Clean the filter before each monsoon, and keep out water carrying sewage or pesticide.
  pests: For a water source that will not breed mosquitoes, cover barrels with fine mesh, empty troughs and dishes twice a week, or keep the water moving with a small pump. In ponds and tanks use small fish or Bti dunks, following the label, which are safe for pets, stock and bees.
