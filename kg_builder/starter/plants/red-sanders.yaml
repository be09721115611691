name: red sanders
kind: plant
category: tree
scientific_name: Pterocarpus santalinus
aliases: [red sandalwood, semmaram, lal chandan]
facts:
  description: Red sanders is a slow-growing south Indian tree with valuable dark red heartwood.
  planting_method: To grow red sanders, plant year-old seedlings or stumps 4 m apart with the monsoon on dry, gravelly, well-drained land. Heartwood needs 20–30 years or more. Felling, transport and export are tightly controlled, so record the planting with the authorities.
  origin: Red sanders grows wild only in the Eastern Ghats of southern India. Trade in its deep red timber is strictly controlled.
