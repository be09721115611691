name: giant hogweed
kind: weed
category: broadleaf weed
scientific_name: Heracleum mantegazzianum
facts:
  description: Giant hogweed is a huge, invasive plant whose sap causes severe burns in sunlight.
  symptoms: Giant hogweed grows 3–5 m (10–16 ft) tall, with bristly, purple-blotched stems, jagged leaves and white flower heads up to 60 cm (2 ft) or more across.
  control: Do not touch or strim giant hogweed; report it to the local authority and have it removed professionally. If sap gets on your skin, wash it, keep it covered from sunlight and get medical advice.
