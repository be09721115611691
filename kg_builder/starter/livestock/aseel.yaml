name: Aseel
kind: livestock
category: poultry
aliases: [Asil]
facts:
  description: The Aseel is a tall, muscular chicken whose cocks fight and whose hens are devoted mothers.
  origin: The Aseel comes from India and Pakistan.
  uses: Aseels are kept for meat, showing and crossbreeding.
  egg_yield: 30–70
  weight: 2–4 kg
  height: 0.4–0.75 m
relations:
  is_a: [chicken]
