name: milkweed bug
kind: pest
category: insect
scientific_name: Oncopeltus fasciatus
facts:
  description: Milkweed bugs are orange and black bugs that feed on milkweed seeds. Similar clusters on maples are usually boxelder bugs.
  symptoms: Milkweed bugs gather on pods in late summer and do little harm to the plant.
  control: Milkweed bugs need no control. If you want the seed, bag a few pods or knock the bugs into soapy water.
