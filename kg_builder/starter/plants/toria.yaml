name: toria
kind: crop
category: oilseed
scientific_name: Brassica rapa subsp. dichotoma
aliases: [lahi, तोरिया]
facts:
  description: Toria is a quick-maturing rapeseed of South Asia, grown as a catch crop between kharif and rabi.
  family: Brassicaceae
  seed_rate: 4–5 kg/ha when sown in rows
  row_spacing: 30 cm
  time_to_harvest: 80–100 days
  planting_time: Sow toria in early autumn, as the monsoon ends.
  harvest: Harvest toria when most pods have turned yellow.
