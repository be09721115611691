name: drainage
kind: practice
category: irrigation
aliases: [soil drainage, French drain, drainage hole]
facts:
  description: Drainage is the removal of surplus water from soil so that roots can breathe.
  uses: Good drainage prevents root rot and salt build-up, and lets soil warm earlier.
  soil:
    - To improve drainage, add organic matter, break up compacted layers and plant on raised beds or ridges.
    - To test drainage, fill a 30 cm hole with water twice; the second filling should fall by at least 2.5 cm an hour.
  water: Lead standing water away by ditches or perforated pipe in gravel, falling about 1 in 100 to an outlet.
  container: Pots need drainage holes, and a layer of gravel in the bottom does not help them drain.
