name: avocado scab
kind: disease
category: fungus
aliases: [scab]
hosts: [avocado]
facts:
  description: Avocado scab is a fungal disease that scars the skin of avocados in humid regions.
  symptoms:
    - Raised, oval, corky brown or purplish spots form on the fruit and merge into rough, russeted patches, while the flesh stays sound.
    - Young leaves get small dark spots, often along the veins, and become crinkled or shot-holed.
    - Twigs and leaf stalks carry rough, elongated scabs.
    - The skin of the fruit looks cracked and brown like sandpaper after a wet flowering season.
  cause: Avocado scab is caused by the fungus Elsinoe perseae, whose spores splash onto young leaves and fruit in wet weather.
  prevention: Plant less susceptible varieties, prune for an open canopy and clear scabbed fruit and twigs.
  treatment: Where scab returns each year, protect flowers and young fruit with a locally approved copper fungicide, following its label.
relations:
  caused_by: [Elsinoe perseae]
  controlled_by: [pruning, sanitation, resistant varieties, copper fungicide]
