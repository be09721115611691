name: pulse beetle
kind: pest
category: insect
scientific_name: Callosobruchus
aliases: [bruchid, cowpea weevil, bean weevil, dhora, stored grain pest]
hosts: [chickpea, cowpea, mung bean, pigeon pea, black gram, lentil, broad bean]
facts:
  description: Pulse beetles breed inside stored pulses and can ruin them in a few months.
  symptoms:
    - Stored seeds have neat round holes and tiny white eggs glued on.
    - Stubby brown beetles about 3 mm long run among them.
    - Seeds are hollow and will not sprout.
  prevention: Harvest promptly, dry the seed well and store it in airtight containers.
  treatment:
    - Sieve and heat infested pulses in the sun, or freeze them for a week, then seal them.
    - To keep pulse beetle (dhora) out of stored gram, moong and other pulses, sun-dry them to under 10% moisture and seal them in a hermetic bag or drum. A light coat of edible oil, or a 7 cm layer of dry sand on top of the bin, stops egg laying. Split dal keeps better than whole grain.
  cause: Pulse beetles come in from the field on ripe pods or from old stock, and multiply in warm, damp stores.
relations:
  controlled_by: [grain storage, sanitation]
