name: turmeric leaf blotch
kind: disease
category: fungus
hosts: [turmeric]
facts:
  description: Leaf blotch is a fungal disease of turmeric in humid weather.
  symptoms: Many small, dirty yellow to brown spots lie in rows along the veins on both sides, until the leaf is reddish brown and dry.
  treatment: Plant clean rhizomes, rotate and spray mancozeb at the first spots, following the label.
