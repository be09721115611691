name: large cardamom
kind: crop
category: spice
scientific_name: Amomum subulatum
aliases: [black cardamom, badi elaichi, bari elaichi]
facts:
  description: Large cardamom is a shade-loving spice of the eastern Himalayas, grown for its brown capsules.
  planting_method: {text: "To grow large cardamom in Sikkim and north-east India, plant suckers 1.5 m apart in June–July under alder shade at 800–2,000 m. Mulch, add compost and water in the dry winter. Ramsey, Sawney, Golsey and Varlangey are the main cultivars; bearing starts in year three.", conditions: [South Asia]}
  diseases: Chirke (streaked leaves) and foorkey (dwarf, bushy shoots) are aphid-borne viruses of large cardamom with no cure; uproot affected clumps and use clean suckers. For leaf blight, remove infected shoots and spray Bordeaux mixture, following the label.
  uses: Large cardamom is a smoky spice made from the dried seed pods of a Himalayan plant, grown mainly in Nepal, Sikkim and Bhutan.
  harvest: {text: "In north-east India, harvest large cardamom from September to November, when the top capsules have brown seeds. Cure them in a flue-heated dryer at 50–55 °C instead of over smoke, for better colour and price.", conditions: [South Asia]}
  pests: For leaf caterpillar and stem borer in large cardamom, collect the caterpillars, cut out shoots with dead centres and spray neem or Bt, following the label.
  shade_tolerance: Large cardamom needs about half shade and is grown under taller trees, such as alder.
