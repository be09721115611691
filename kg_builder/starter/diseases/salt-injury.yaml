name: salt injury
kind: disease
category: disorder
hosts: [bean, rice, wheat, citrus, avocado, mango, strawberry, onion, lawn grass, pine, maple, arborvitae]
facts:
  description: Salt injury comes from salty soil, irrigation water, sea spray or road salt.
  symptoms:
    - Older leaves scorch brown from the tips and edges, and plants are stunted in patches where the soil has a white crust.
    - Foliage or turf turns brown on the side facing a salted road or the sea.
    - Seed comes up patchily, and plants look dull blue-green and thirsty in moist soil.
  treatment: Test the soil and water, improve drainage and leach the root zone with plenty of fresh water. Sodic soil also needs gypsum.
