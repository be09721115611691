name: bee bearding
kind: disease
category: normal
hosts: [honey bee]
facts:
  description: Bearding is bees resting outside to keep the hive cool.
  symptoms: A calm mass of bees hangs on the front of the hive on hot evenings.
  treatment: Bearding is normal. Give the colony water, afternoon shade, ventilation and enough room.
