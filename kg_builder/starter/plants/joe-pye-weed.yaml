name: joe pye weed
kind: plant
category: herbaceous
scientific_name: Eutrochium
facts:
  description: Joe Pye weed is a North American perennial, 1.2–2 m tall, with mauve late-summer flowers for butterflies. Give it sun and moist soil. Cut it by half in late spring to keep it shorter.
