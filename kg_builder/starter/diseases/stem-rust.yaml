name: stem rust
kind: disease
category: fungus
aliases: [black rust, rust, wheat rust, kala ratua]
hosts: [{text: wheat, credit: Plant Stress Ontology}, barley, oat, rye]
facts:
  description: Stem rust, or black rust, is a fungal disease that can flatten cereal crops in warm weather.
  symptoms:
    - Long, brick-red pustules with torn edges break out on stems and leaf sheaths.
    - The pustules turn black as the crop ripens.
    - Stems break and grain shrivels.
    - The pustules break through both sides of the leaves and also form on husks and awns, making the plant rough to touch.
  cause: Stem rust is caused by the wind-borne fungus Puccinia graminis, which also lives on barberry.
  prevention: Sow resistant, early-maturing varieties and remove volunteer cereals and common barberry.
  treatment:
    - At the first pustules of stem rust, spray a locally approved fungicide, following its label.
    - To control black (stem) rust in wheat, sow a resistant variety on time and spray tebuconazole or propiconazole at the first dark red pustules on the stems, following the label. Late crops in warm weather suffer most.
  life_cycle:
    - Red spores blow onto wheat and infect the stems.
    - New red spores form in pustules in 1–2 weeks and spread through the crop.
    - Black resting spores form on the stems as the crop ripens.
    - The black spores overwinter on stubble.
    - In spring the black spores germinate, and the fungus moves to barberry.
    - Spores from the barberry blow back to wheat.
relations:
  caused_by: [{text: Puccinia graminis, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties]
