name: mandevilla
kind: plant
category: climber
scientific_name: Mandevilla
aliases: [dipladenia]
facts:
  description: Mandevilla is a tender vine with trumpet flowers, for six hours of sun, regular feeding and soil that dries slightly between waterings.
  temperature: To overwinter mandevilla, cut it back and bring it in before nights fall below 10 °C (50 °F). Keep it bright and fairly dry, and expect leaf drop.
  symptoms: Mandevilla leaves turn yellow from soggy or very dry soil, cold nights or spider mites, and a few old ones drop naturally. For flowers give it six hours of sun and a feed every two weeks in summer.
  frost_tolerance: Mandevilla is frost tender, so protect it or bring it under cover where winters freeze.
