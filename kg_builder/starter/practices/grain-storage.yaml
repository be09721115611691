name: grain storage
kind: practice
category: post-harvest
aliases: [storing grain, stored grain, anaj bhandaran, अनाज भंडारण]
facts:
  description: Grain storage is keeping harvested grain dry, cool and safe from pests.
  uses: Good storage prevents losses to mould, insects and rats, and lets grain be sold when prices are better.
  storage:
    - Clean grain and dry it to about 12–13% moisture, or 8–9% for oilseeds, before putting it in a clean, sealed bin or bag.
    - Stack grain sacks on pallets away from walls, and never mix new grain with old.
    - Check stored grain every 2 weeks for heat, damp, smell and insects.
    - To store grain safely on the farm, dry cereals to 10–12% moisture and pulses and oilseeds to 8–9%, and cool them before filling. Use a clean, airtight bin or hermetic bags, on pallets away from the wall. Keep new grain apart from old and inspect it monthly, above all in the rains.
    - To store grain without chemicals, dry it well and seal it in a full, airtight drum or hermetic bag, where insects suffocate in a few weeks. Shade-dried neem leaves between layers give some extra protection. Never put mercury, boric powder or field insecticide in food grain.
    - To keep your own seed for next season, take it from the healthiest part of a non-hybrid crop, dry it well, clean it and store it labelled in an airtight container in a cool place, away from fertiliser and herbicide. Test germination before sowing.
    - Grain monitoring systems, with temperature and moisture cables or carbon dioxide sensors, warn of hot spots and insects early, save fan power and keep people out of bins. They pay on large bins and long storage. For small, short-term lots, probing and smelling the grain every week or two is enough.
    - {text: "Before filling a granary, remove all old grain, sweep and burn the dust, plaster cracks and mend the roof. Fit rat guards on the legs, stack bags on poles clear of the walls and check every two weeks for insects or damp.", conditions: [Africa]}
  control:
    - Airtight bags or drums kill insects in dry grain without chemicals, and freezing for a week does so for small lots.
    - {text: "To protect stored maize from weevils and larger grain borer, shell, dry and winnow it, then mix in a grain dust made for the purpose, such as pirimiphos-methyl with permethrin, following the label. Never use field or cotton sprays on grain, or fumigation tablets in a house.", conditions: [Africa]}
    - {text: "Without chemicals, small lots of beans, cowpeas or seed grain keep well in full, tightly closed jerrycans or bottles, or mixed with plenty of sifted wood ash. Dry the grain thoroughly first.", conditions: [Africa]}
  temperature: Grain insects almost stop breeding below about 15 °C.
  toxicity:
    - Mouldy grain may hold aflatoxin and must not be eaten or fed to animals.
    - Grain fumigants can kill people, so leave them to licensed operators and never use them in a home.
    - Aluminium phosphide (Celphos, sulphas) tablets release phosphine, which kills people and has no antidote. Fumigation is only for trained operators, in a sealed store away from any room where people or animals stay. Anyone exposed or who has swallowed it needs a hospital at once.
