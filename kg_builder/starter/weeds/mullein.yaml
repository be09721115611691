name: mullein
kind: weed
category: broadleaf weed
scientific_name: Verbascum thapsus
facts:
  description: Common mullein is a biennial with a rosette of large, grey, felted leaves and a yellow flower spike up to 2 m tall.
  symptoms: Mullein appears on bare, dry, disturbed ground, from seed that lasts for decades.
  control: Hoe or pull mullein rosettes, or cut the spike off at the ground before it seeds. Keep the soil covered.
