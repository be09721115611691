name: charcoal rot
kind: disease
category: fungus
aliases: [dry root rot, root rot, ashy stem blight]
hosts: [{text: soybean, credit: Plant Stress Ontology}, chickpea, cotton, {text: maize, credit: Plant Stress Ontology}, {text: sorghum, credit: Plant Stress Ontology}, mung bean, sesame, sunflower, peanut]
facts:
  description: Charcoal rot, or dry root rot, is a soil-borne fungal disease of crops stressed by heat and drought.
  symptoms:
    - The lower stem and taproot are dry, grey and shredded, with tiny black specks like charcoal dust under the skin.
    - Plants dry up in patches around flowering, with dead leaves still attached.
    - The roots are brittle and plants pull up easily.
    - Seedlings get sunken, dark lesions at the soil line, and split older stems show grey pith peppered with resting bodies (microsclerotia).
  cause: Charcoal rot is caused by the fungus Macrophomina phaseolina, which thrives in dry soil above about 30 °C.
  prevention: Avoid drought at flowering, do not overcrowd, add organic matter and treat seed with Trichoderma.
  treatment:
    - Infected plants cannot be cured, but irrigating limits further loss.
    - To limit charcoal rot (dry root rot) in soybean, gram and sesame, irrigate during hot, dry spells at pod filling, avoid thick sowing and rotate with cereals. Treat the seed and manure with Trichoderma, following the label. Sprays do not save plants that have dried.
relations:
  caused_by: [{text: Macrophomina phaseolina, credit: Plant Stress Ontology}]
  controlled_by: [watering, seed treatment, Trichoderma, crop rotation]
