name: burrowing nematode
kind: pest
category: nematode
scientific_name: Radopholus similis
hosts: [banana, black pepper, coconut, areca nut, anthurium, citrus]
facts:
  description: The burrowing nematode tunnels in the roots of banana, black pepper and palms.
  symptoms:
    - Burrowing nematode causes reddish-black patches in the roots, yellowing and small crops; bananas topple with their roots exposed.
    - Roots are short, cracked and rotten, with dark lesions, and the plant declines slowly despite feeding.
  treatment: To control nematodes in banana, plant tissue-culture plants or pared, hot-water-treated suckers, apply neem cake with Purpureocillium, following the label. Intercrop sunn hemp or marigold, and rotate with rice or sugarcane.
