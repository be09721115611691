name: downy mildew of millet and maize
kind: disease
category: oomycete
aliases: [downy mildew, green ear, green ear disease, crazy top, jogia]
hosts: [pearl millet, {text: maize, credit: Plant Stress Ontology}, {text: sorghum, credit: Plant Stress Ontology}, foxtail millet]
facts:
  description: Downy mildews of millet, maize and sorghum invade the whole plant and can leave it barren.
  symptoms:
    - Leaves are striped pale yellow from the base, with white down underneath in the morning.
    - Ears or tassels turn into a tuft of small, twisted leaves.
    - Plants are stunted and may tiller heavily.
    - Infected leaves are narrow and erect, and may later brown and shred lengthwise.
  cause: The downy mildews of millet and maize are caused by water moulds that survive in soil and seed and infect seedlings in wet ground.
  prevention: Sow treated seed of a resistant hybrid early, drain the field and rotate crops.
  treatment:
    - Pull out and destroy striped plants in the first month, as they will not recover.
    - To control downy mildew (green ear, jogia) in bajra, sow a resistant hybrid with seed treated with metalaxyl, and pull out pale, downy plants in the first month. Spray metalaxyl plus mancozeb if it spreads, following the label. Change the hybrid every few years.
    - To control downy mildew in maize and sorghum, sow early with metalaxyl-treated seed of a resistant hybrid. Uproot plants with pale, downy stripes in the first month and spray metalaxyl plus mancozeb, following the label.
relations:
  caused_by: [Sclerospora graminicola, {text: Peronosclerospora sorghi, credit: Plant Stress Ontology}, {text: Sclerophthora macrospora, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, seed treatment, sanitation, crop rotation, drainage]
