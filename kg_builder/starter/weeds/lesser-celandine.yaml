name: lesser celandine
kind: weed
category: broadleaf weed
scientific_name: Ficaria verna
facts:
  description: Lesser celandine is a low spring plant that is native in Europe and invasive in North America.
  symptoms: Lesser celandine forms mats of glossy, heart-shaped leaves with shiny yellow flowers in early spring, and vanishes by summer.
  control: Dig out small patches of lesser celandine with every tuber, and bin them. Treat large ones with glyphosate just before flowering, following the label, for at least two years.
