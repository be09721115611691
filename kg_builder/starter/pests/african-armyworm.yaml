name: african armyworm
kind: pest
category: insect
scientific_name: Spodoptera exempta
hosts: [maize, sorghum, millet, teff, rice, wheat]
facts:
  description: African armyworm is a migrant caterpillar that breaks out in dense masses on cereals and pasture early in the rains.
  symptoms:
    - African armyworms are velvety black caterpillars with pale stripes that march together and strip young cereals and grass within days.
    - Masses of dark, striped caterpillars appear soon after the first rains and eat leaves down to the midrib.
  control: {text: "Report an African armyworm outbreak to the extension office at once. Dig a steep trench across their path and spray young caterpillars with a pyrethroid or Bt, following the label. Keep cattle off infested and sprayed pasture.", conditions: [Africa]}
