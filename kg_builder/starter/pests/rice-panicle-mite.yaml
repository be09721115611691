name: rice panicle mite
kind: pest
category: mite
scientific_name: Steneotarsonemus spinki
aliases: [panicle mite, sheath mite]
hosts: [rice]
facts:
  description: The rice panicle mite is a microscopic mite that lives inside the leaf sheaths of rice in hot, humid weather.
  symptoms:
    - Panicle mite causes cinnamon-brown patches on rice leaf sheaths, and discoloured, twisted or empty grains.
    - Ears stand upright with chaffy, brown grains, and the inside of the flag leaf sheath is stained dark.
  treatment: To control panicle mite in paddy, spray a miticide such as spiromesifen at booting, with propiconazole if sheath rot is present, following the label. Plough in stubble and break continuous rice with a pulse.
