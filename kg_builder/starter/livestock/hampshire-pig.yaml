name: Hampshire pig
kind: livestock
category: pig
facts:
  description: The Hampshire is a lean, muscular black pig with a white belt over the shoulders, widely used as a boar for crossing, including with local pigs in north-east India.
relations:
  is_a: [pig]
