name: ragweed
kind: weed
category: broadleaf weed
scientific_name: Ambrosia artemisiifolia
facts:
  description:
    - Ragweed is an annual weed whose pollen causes late-summer hay fever.
    - Ragweed, and not goldenrod, causes most autumn hay fever. Ragweed has ferny leaves and dull green flowers that shed pollen on the wind, while goldenrod's showy yellow flowers have heavy pollen carried by insects.
  symptoms: Ragweed has ferny, deeply cut leaves and spikes of tiny green flowers.
  control: Pull or hoe ragweed in gloves before it flowers, and mulch or sow grass on bare ground.
