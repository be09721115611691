name: black-headed caterpillar
kind: pest
category: insect
scientific_name: Opisina arenosella
aliases: [coconut leaf caterpillar, coconut black headed caterpillar]
hosts: [coconut, palmyra, date palm]
facts:
  description: The black-headed caterpillar is a leaf-eating pest of coconut, worst in hot, dry months.
  symptoms:
    - Black-headed caterpillars feed in silk and frass galleries under coconut leaflets, so the lower fronds look scorched.
    - Leaflets have dry, grey-brown patches where the green underside has been scraped away.
  treatment: To control black-headed caterpillar in coconut, cut and burn the worst lower fronds and release Goniozus or Bracon parasitoids. Spray Bt under the fronds of young palms, following the label. Water and manure to help recovery.
