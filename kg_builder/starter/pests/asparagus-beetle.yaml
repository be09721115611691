name: asparagus beetle
kind: pest
category: insect
scientific_name: Crioceris asparagi
hosts: [asparagus]
facts:
  description: The asparagus beetle is 6 mm long and blue-black with cream spots, and has grey, slug-like larvae.
  symptoms:
    - Asparagus beetles stick black eggs on the spears, make them hook over, and strip the ferns.
    - Small blue-black beetles with cream spots, and grey grubs, chew the foliage until it turns brown.
  control: Pick asparagus beetles and larvae into soapy water, harvest daily and clear dead ferns in autumn. Spinosad can be used on the ferns, following the label.
