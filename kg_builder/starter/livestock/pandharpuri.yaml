name: pandharpuri
kind: livestock
category: ruminant
aliases: [pandharpuri buffalo]
facts:
  description: The Pandharpuri buffalo of southern Maharashtra is identified by its very long, flat, sword-like horns, which sweep back past the shoulders, and its long, narrow face. The breed is medium-sized and black, hardy and a regular calver, giving about 1,400–1,800 litres a lactation.
relations:
  is_a: [buffalo]
