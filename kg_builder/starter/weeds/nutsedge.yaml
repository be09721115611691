name: nutsedge
kind: weed
category: sedge
scientific_name: Cyperus
aliases: [nutgrass, nut grass, nut sedge, purple nutsedge, yellow nutsedge, motha, मोथा, coquillo, dila, deela, korai]
hosts: [lawn grass, rice, sugarcane, cotton, maize, soybean, onion, peanut, tomato]
facts:
  description: Nutsedges are grass-like perennials that spread by underground tubers.
  symptoms:
    - Stems are triangular, with glossy, stiff leaves in sets of three.
    - The plant grows faster than the lawn around it and bears yellow or purple-brown spikelets.
    - Small, nut-like tubers hang on the roots.
  prevention: Fix wet spots, avoid moving infested soil and grow dense crops that shade it.
  treatment:
    - Pull nutsedge every 2–3 weeks before it has six leaves to starve the tubers, or use a locally approved sedge herbicide, following its label.
    - To control motha (nutgrass) in field crops, use halosulfuron in sugarcane and maize, ethoxysulfuron or bispyribac-sodium in paddy, and 2,4-D or hoeing in wheat, where winter cold checks it anyway, following the label. Between crops, plough in summer to dry the tubers or spray glyphosate on lush regrowth.
    - To control motha in sugarcane or maize, spray halosulfuron when the weed has three or four leaves and the soil is moist, following the label. The weed yellows slowly over two to three weeks. Hoeing alone spreads the tubers.
    - No selective spray kills motha well in cotton, pulses or groundnut. Hoe every two to three weeks until the crop shades it, and reduce the tubers between crops with summer ploughing or glyphosate, following the label.
    - For nutgrass (motha) in vegetable fields and orchards, plough in hot, dry weather to expose the tubers and grow a dense cowpea or sunn hemp crop. Glyphosate on actively growing nutgrass in fallow land works best, following the label.
  control: Yellow-green, glossy blades with triangular stems that outgrow the lawn in summer are nutsedge. Pull young plants every couple of weeks, water less, or use halosulfuron or sulfentrazone in early summer, following the label. Ordinary lawn weedkillers do not work.
relations:
  controlled_by: [hand weeding, drainage, tillage]
