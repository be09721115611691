name: Naked Neck
kind: livestock
category: poultry
aliases: [turken]
facts:
  description: The Naked Neck or Turken is a chicken with a bare neck and fewer feathers, which helps it stand heat. It is a hardy dual-purpose bird and is not a cross with a turkey.
relations:
  is_a: [chicken]
