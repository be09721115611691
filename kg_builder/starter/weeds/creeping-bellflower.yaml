name: creeping bellflower
kind: weed
category: broadleaf weed
scientific_name: Campanula rapunculoides
facts:
  description: Creeping bellflower is a very persistent perennial weed of gardens and lawns.
  symptoms: Creeping bellflower has heart-shaped lower leaves, one-sided spikes of purple bells, and thin runners joined to deep, white, carrot-like roots.
  control: To remove creeping bellflower, dig at least 20 cm (8 in) deep and sift out the thick roots, or smother it for two years. Never let it seed. Ordinary lawn weedkillers do little.
