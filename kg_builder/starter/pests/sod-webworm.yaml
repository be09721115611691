name: sod webworm
kind: pest
category: insect
aliases: [lawn moth]
hosts: [lawn grass]
facts:
  description: Sod webworms are small caterpillars that live in silk-lined tunnels in the thatch and graze grass at night.
  symptoms:
    - Small brown patches of closely chewed grass hold green pellets of droppings.
    - Small buff moths zigzag over the lawn at dusk.
  prevention:
    - Keep thatch thin and the lawn watered.
    - Sod webworms return each year because new moths fly in, so they cannot be wholly prevented. Reduce thatch, avoid excess nitrogen and overseed with endophyte-containing fescue or ryegrass. Treat young larvae in the evening with Bt, spinosad or chlorantraniliprole, following the label.
  treatment: Most lawns outgrow sod webworm; for heavy damage use a locally approved product, following its label.
  cause: Sod webworms hatch from eggs that small moths drop on lawns at dusk, and do most harm in hot, dry weather on thatchy turf.
relations:
  is_a: [caterpillar]
