name: durian
kind: crop
category: fruit
scientific_name: Durio zibethinus
facts:
  description: Durian is a large, spiny, strong-smelling fruit with custard-like flesh, grown mainly in Thailand, Indonesia and Malaysia. Bats pollinate it. Grafted trees bear in 4–6 years and need a hot, wet climate.
  frost_tolerance: Durian is frost tender, so protect it or bring it under cover where winters freeze.
  origin: Thailand is the leading exporter of durian, with Vietnam and Malaysia also major growers. Indonesia grows a large crop for home use, and China is the main buyer.
  uses: The edible part of a durian is the custard-like yellow pulp round the seeds, which has about 150 calories per 100 g. The strong smell comes from sulphur compounds.
  temperature: Durian needs a hot, humid equatorial climate, about 24–30 °C, with 1,500–2,500 mm of rain and a short dry spell to trigger flowering.
