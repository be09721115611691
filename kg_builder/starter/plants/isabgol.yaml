name: isabgol
kind: crop
category: herb
scientific_name: Plantago ovata
aliases: [psyllium]
facts:
  description: Isabgol is a winter annual of dry regions, grown for its seed husk.
  planting_method: {text: "To grow isabgol in western India, sow 4–5 kg/ha very shallowly in mid to late November on light soil. Irrigate three or four times and harvest at 110–120 days. Rain at ripening shatters the seed.", conditions: [South Asia]}
  uses: Isabgol is grown for its seed husk, psyllium, used as a fibre laxative. India, chiefly Rajasthan and Gujarat, supplies most of the world.
  diseases: For downy mildew in isabgol, treat the seed with metalaxyl, avoid dense sowing and excess water, and spray mancozeb or metalaxyl-mancozeb at the first patches, following the label.
