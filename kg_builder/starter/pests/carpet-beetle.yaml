name: carpet beetle
kind: pest
category: insect
scientific_name: Anthrenus
facts:
  description: Carpet beetles are round, mottled beetles 2–4 mm long that feed on pollen and gather at windows in spring. Their bristly larvae eat wool, hair, feathers and dead insects.
  symptoms: Signs of carpet beetles are small beetles on windowsills, hairy cast skins, and holes in wool or along carpet edges.
  control: Control carpet beetles by vacuuming thoroughly along skirting boards and under furniture, washing or freezing woollens, and removing old bird or wasp nests from the roof. Store natural fabrics in sealed boxes.
