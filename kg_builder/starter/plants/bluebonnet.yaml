name: bluebonnet
kind: plant
category: flower
scientific_name: Lupinus texensis
facts:
  description: The Texas bluebonnet is an annual lupin. Sow scarified seed in autumn in full sun and well-drained soil, and do not mow until the pods have ripened in late spring.
