name: pampas grass
kind: plant
category: grass
scientific_name: Cortaderia selloana
facts:
  description: Pampas grass forms a clump 2–3 m tall with sharp leaves and autumn plumes, and is invasive in mild coastal regions. Cut it to 30–45 cm in late winter, wearing gloves and goggles.
  control: To remove pampas grass, bag the plumes, cut it down, and dig out the crown in sections with a mattock. Treat regrowth with glyphosate, following the label.
