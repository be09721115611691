name: organic farming
kind: practice
category: growing system
aliases: [organic gardening, organic agriculture, organic cultivation, jaivik kheti, जैविक खेती, agricultura orgánica, 有机农业]
facts:
  description: Organic farming grows crops and livestock without most synthetic fertilisers and pesticides or genetically modified seed.
  uses:
    - Organic farming builds soil, supports wildlife and can earn higher prices.
    - To convert a farm to organic, begin with one field and with pulses or millets. Build the soil with compost, green manure and biofertilisers, rotate crops, and manage pests with resistant varieties, traps and biopesticides. Yields often dip for two or three years.
    - {text: "In India, organic produce is certified either by an accredited agency under NPOP, which export requires, or by a farmers' group under PGS-India for the home market. Conversion takes two to three years, with records kept. The district agriculture office can enrol you.", conditions: [South Asia]}
  planting_method: To go organic, start with part of the land, build up the soil and keep records; certification usually takes 2–3 years.
  fertilizer: Organic farms feed crops with compost, manure, legumes, green manures, oil cakes and rock minerals.
  control: Organic pest control relies on rotation, resistant varieties, barriers and natural enemies, and then on permitted products used as their labels say.
  weeds: Organic growers control weeds with mulch, hoeing, cover crops and stale seedbeds.
  yield: Organic yields average about 20–25% below conventional ones, varying widely by crop.
