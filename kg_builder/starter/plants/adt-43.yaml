name: adt 43
kind: crop
category: cereal
facts:
  description: {text: "ADT 43 is a Tamil Nadu paddy of about 110 days with fine, medium-slender white grain, yielding nearly 6 tonnes per hectare. The variety suits the sornavari, kuruvai and navarai seasons.", conditions: [South Asia]}
  spacing: {text: "Transplant ADT 43 paddy at 15 × 10 cm with two or three seedlings of 18–22 days per hill, or singly at 25 × 25 cm under SRI.", conditions: [South Asia]}
  fertilizer: {text: "Give ADT 43 paddy about 120–150 kg N, 40–50 kg P2O5 and 40–50 kg K2O per hectare. Apply all the phosphorus before planting, and split the nitrogen and potash between planting, tillering, panicle initiation and heading.", conditions: [South Asia]}
  pests: {text: "ADT 43 paddy is attacked by thrips in the nursery and by stem borer and leaf folder later. Avoid excess urea, release Trichogramma and spray chlorantraniliprole or cartap against the caterpillars only when damage passes about one tiller or leaf in ten, following the label.", conditions: [South Asia]}
relations:
  is_a: [rice]
