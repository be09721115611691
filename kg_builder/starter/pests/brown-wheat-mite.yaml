name: brown wheat mite
kind: pest
category: mite
scientific_name: Petrobia latens
hosts: [wheat, barley]
facts:
  description: The brown wheat mite is a tiny, dark mite that attacks rainfed wheat and barley in dry, warm weather.
  symptoms:
    - Brown wheat mite gives finely mottled, bronzed leaves that dry from the tip, as if from drought, with no webbing.
    - Tiny dark brown mites with long front legs run over the leaves of a dry crop in the afternoon.
  treatment: Irrigation or rain usually ends an attack of brown wheat mite. If a dry crop keeps bronzing, spray wettable sulphur or another miticide labelled for wheat, following the label.
