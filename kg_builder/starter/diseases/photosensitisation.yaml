name: photosensitisation
kind: disease
category: disorder
aliases: [photosensitization]
hosts: [cattle, sheep, goat, horse]
facts:
  description: Photosensitisation is severe sunburn in livestock after eating plants such as lantana, St John's wort, buckwheat or puncture vine, often with liver damage.
  symptoms:
    - Photosensitisation swells, reddens and peels the white or bare skin of the ears, muzzle and teats, and the animal seeks shade.
    - White patches of skin look sunburnt, crust and slough off while dark skin is normal, often after eating lantana.
  treatment: For photosensitisation, house the animal out of the sun, take it off the pasture, give hay and water and keep flies off. Call a vet, urgently if the gums are yellow.
