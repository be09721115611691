name: hoya
kind: plant
category: houseplant
scientific_name: Hoya carnosa
aliases: [wax plant]
facts:
  description: Hoya is a pet-safe vine for bright light, a snug pot and drying out between waterings. Leave the bare tendrils and old flower spurs on, as it blooms from them again.
