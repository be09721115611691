name: triticale
kind: crop
category: cereal
scientific_name: × Triticosecale
synonyms: [Triticosecale]
facts:
  description: Triticale is a cross between wheat and rye that combines good yields with hardiness.
  family: Poaceae
  sowing_depth: 3–4 cm
  seed_rate: 100–150 kg/ha
  row_spacing: 15–23 cm
  optimal_ph: 5.5–7.5
  optimal_temperature: 15–22 °C
  crop_yield: 3–7 t/ha
  height: 0.9–1.4 m
  origin: Triticale was first bred in Scotland and Germany in the late 1800s.
  uses: Triticale is grown mainly for feed grain, grazing and silage.
  planting_method: Drill triticale into a firm seedbed, as for wheat.
  planting_time: Sow winter triticale in autumn and spring types in early spring.
  soil: Triticale does better than wheat on light, acid or poor soil.
  harvest: Cut triticale for silage between the boot and soft dough stages, or for grain when it is hard and dry.
  diseases: The main diseases of triticale are yellow rust, ergot and fusarium head blight.
